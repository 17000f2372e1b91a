<script lang="ts">
  import EyeSettings from '../../editor/EyeSettings.svelte';
  import Wiring from '../../editor/Wiring.svelte';
  import type { SettingsProps } from '../kind';

  const { plan, draft, index, onset }: SettingsProps = $props();
  const camera = $derived(draft.cameras[index]);
</script>

{#if camera}
  <EyeSettings {plan} eye={camera} onset={(settings) => onset({ kind: 'camera', settings })} />
  <Wiring
    state="on"
    wiring={camera.wiring}
    onset={(wiring) => onset({ kind: 'camera', settings: { ...camera, wiring } })}
  />
{/if}
