<!-- @component The way from the jobs' board to the maker. -->
<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
</script>

<Button
  label={t.jobs.make}
  icon={PencilRuler}
  tone="teal"
  onclick={() => navigation.go({ room: 'jobs', view: 'drafts' })}
/>
