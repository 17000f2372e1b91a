<script lang="ts">
  import { t } from '~/messages';
  import CircuitChoice, { SWITCHED } from '../../editor/CircuitChoice.svelte';
  import { watcherIn } from '../../editor/settings';
  import TicksSlider from '../../editor/TicksSlider.svelte';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const plate = $derived(watcherIn(draft, 'plate', index)?.settings);
  const { settings } = t.heist.editor;
</script>

{#if plate}
  <CircuitChoice
    label={settings.circuit}
    options={SWITCHED}
    value={plate.circuit}
    onset={(circuit) => onset({ kind: 'plate', settings: { ...plate, circuit } })}
  />
  <TicksSlider
    label={settings.hold}
    value={plate.hold}
    min={0}
    onset={(hold) => onset({ kind: 'plate', settings: { ...plate, hold } })}
  />
{/if}
