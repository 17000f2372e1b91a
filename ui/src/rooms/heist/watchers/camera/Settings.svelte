<script lang="ts">
  import EyeSettings from '../../editor/EyeSettings.svelte';
  import type { SettingsProps } from '../kind';

  const { plan, draft, index, onset }: SettingsProps = $props();
  const camera = $derived(draft.cameras[index]);
</script>

{#if camera}
  <EyeSettings {plan} eye={camera} onset={(settings) => onset({ kind: 'camera', settings })} />
{/if}
