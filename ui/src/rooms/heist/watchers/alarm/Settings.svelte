<script lang="ts">
  import { t } from '~/messages';
  import { watcherIn } from '../../editor/settings';
  import TicksSlider from '../../editor/TicksSlider.svelte';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const alarm = $derived(watcherIn(draft, 'alarm', index)?.settings);
  const { settings } = t.heist.editor;
</script>

{#if alarm}
  <TicksSlider
    label={settings.countdown}
    value={alarm.countdown}
    min={0}
    reach={80}
    zero={settings.noCountdown}
    onset={(countdown) => onset({ kind: 'alarm', settings: { ...alarm, countdown } })}
  />
{/if}
