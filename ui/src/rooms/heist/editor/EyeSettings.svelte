<!-- @component Where a watcher with eyes looks, how far and for how long. -->
<script lang="ts" generics="Eye extends { looks: HeistFacing[]; sight?: number; pause: number }">
  import type { HeistFacing } from '~/bindings';
  import { HEIST_SIGHTS } from '~/bindings/constants';
  import { t } from '~/messages';
  import type { Plan } from '../plan';
  import Looks from './Looks.svelte';
  import SettingSlider from './SettingSlider.svelte';
  import TicksSlider from './TicksSlider.svelte';

  interface Props {
    plan: Plan;
    /** An alarm round has no sight of its own. */
    eye: Eye;
    /** One who patrols looks where he goes. */
    patrols?: boolean;
    onset: (eye: Eye) => Promise<void>;
  }

  const { plan, eye, patrols = false, onset }: Props = $props();
  const { settings } = t.heist.editor;
</script>

{#if !patrols}<Looks {plan} looks={eye.looks} onset={(looks) => onset({ ...eye, looks })} />{/if}
{#if eye.sight !== undefined}<SettingSlider
    label={settings.sight}
    value={eye.sight}
    min={HEIST_SIGHTS[0]}
    max={HEIST_SIGHTS[1]}
    onset={(sight) => onset({ ...eye, sight })}
  />{/if}
<TicksSlider
  label={patrols ? settings.rest : settings.pause}
  value={eye.pause}
  min={patrols ? 0 : 1}
  onset={(pause) => onset({ ...eye, pause })}
/>
