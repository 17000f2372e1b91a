<script lang="ts">
  import { watcherIn } from '../../editor/settings';
  import Wiring from '../../editor/Wiring.svelte';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const shutter = $derived(watcherIn(draft, 'shutter', index)?.settings);
</script>

{#if shutter}
  <Wiring
    state="shut"
    wiring={shutter.wiring}
    onset={(wiring) => onset({ kind: 'shutter', settings: { ...shutter, wiring } })}
  />
{/if}
