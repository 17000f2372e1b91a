<script lang="ts">
  import { t } from '~/messages';
  import CircuitChoice, { SWITCHED } from '../../editor/CircuitChoice.svelte';
  import { watcherIn } from '../../editor/settings';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const lever = $derived(watcherIn(draft, 'lever', index)?.settings);
  const { settings } = t.heist.editor;
</script>

{#if lever}
  <CircuitChoice
    label={settings.circuit}
    options={SWITCHED}
    value={lever.circuit}
    onset={(circuit) => onset({ kind: 'lever', settings: { ...lever, circuit } })}
  />
{/if}
