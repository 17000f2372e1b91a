<!-- @component A setting in ticks, shown in seconds. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '~/messages';
  import { secondsOf } from '../time';
  import { LARGEST_SETTING } from './settings';
  import SettingSlider from './SettingSlider.svelte';

  interface Props extends Omit<ComponentProps<typeof SettingSlider>, 'max' | 'format'> {
    /** What 0 means, if not no time at all. */
    zero?: string;
  }

  const { zero, ...slider }: Props = $props();
  const format = (ticks: number) =>
    ticks === 0 && zero ? zero : t.heist.seconds({ time: secondsOf(ticks) });
</script>

<SettingSlider reach={32} {...slider} max={LARGEST_SETTING} {format} />
