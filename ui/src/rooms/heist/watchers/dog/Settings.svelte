<script lang="ts">
  import { HEIST_SMELLS, HEIST_STRIDES } from '~/bindings/constants';
  import { t } from '~/messages';
  import { watcherIn } from '../../editor/settings';
  import SettingSlider from '../../editor/SettingSlider.svelte';
  import type { SettingsProps } from '../kind';

  const { draft, index, onset }: SettingsProps = $props();
  const dog = $derived(watcherIn(draft, 'dog', index)?.settings);
  const { settings } = t.heist.editor;
</script>

{#if dog}
  <SettingSlider
    label={settings.smell}
    value={dog.smell}
    min={HEIST_SMELLS[0]}
    max={HEIST_SMELLS[1]}
    onset={(smell) => onset({ kind: 'dog', settings: { ...dog, smell } })}
  />
  <SettingSlider
    label={settings.stride}
    value={dog.stride}
    min={HEIST_STRIDES[0]}
    max={HEIST_STRIDES[1]}
    onset={(stride) => onset({ kind: 'dog', settings: { ...dog, stride } })}
  />
{/if}
