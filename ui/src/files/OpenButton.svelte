<!-- @component The folder button of a top bar, which asks for a file or a share code. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { exchange } from './exchange.svelte';

  const { label = t.shell.hideout.open }: { label?: string } = $props();
</script>

<Button {label} icon={FolderOpen} compact onclick={() => exchange.open()} />
