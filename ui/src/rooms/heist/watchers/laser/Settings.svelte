<script lang="ts">
  import { t } from '~/messages';
  import TicksSlider from '../../editor/TicksSlider.svelte';
  import Wiring from '../../editor/Wiring.svelte';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const laser = $derived(draft.lasers[index]);
</script>

{#if laser}
  {#each ['on', 'off', 'delay'] as const as name (name)}
    <TicksSlider
      label={t.heist.editor.settings[name]}
      value={laser[name]}
      min={name === 'on' ? 1 : 0}
      onset={(ticks) => onset({ kind: 'laser', settings: { ...laser, [name]: ticks } })}
    />
  {/each}
  <Wiring
    state="on"
    wiring={laser.wiring}
    onset={(wiring) => onset({ kind: 'laser', settings: { ...laser, wiring } })}
  />
{/if}
