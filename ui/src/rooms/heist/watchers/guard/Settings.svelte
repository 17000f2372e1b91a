<script lang="ts">
  import EyeSettings from '../../editor/EyeSettings.svelte';
  import type { SettingsProps } from '../kind';

  const { plan, draft, index, onset }: SettingsProps = $props();
  const guard = $derived(draft.guards[index]);
</script>

{#if guard}
  <EyeSettings
    {plan}
    eye={guard}
    patrols={guard.stops.length > 1}
    onset={(settings) => onset({ kind: 'guard', settings })}
  />
{/if}
