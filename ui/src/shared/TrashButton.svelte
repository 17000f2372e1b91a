<!-- @component The way to "Recently deleted". -->
<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';

  const { compact = false }: { compact?: boolean } = $props();
</script>

<Button
  label={t.trash.title}
  icon={ArchiveRestore}
  {compact}
  onclick={() => navigation.go({ room: 'trash' })}
/>
