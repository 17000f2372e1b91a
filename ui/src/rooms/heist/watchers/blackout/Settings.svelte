<script lang="ts">
  import { watcherIn } from '../../editor/settings';
  import Wiring from '../../editor/Wiring.svelte';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const blackout = $derived(watcherIn(draft, 'blackout', index)?.settings);
</script>

{#if blackout}
  <Wiring
    state="dark"
    wiring={blackout.wiring}
    onset={(wiring) => onset({ kind: 'blackout', settings: { ...blackout, wiring } })}
  />
{/if}
