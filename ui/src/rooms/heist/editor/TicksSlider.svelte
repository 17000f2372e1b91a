<!-- @component A setting in ticks, shown in seconds. The rules allow more than the slider offers. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '~/messages';
  import { secondsOf } from '../time';
  import SettingSlider from './SettingSlider.svelte';

  const props: Omit<ComponentProps<typeof SettingSlider>, 'max' | 'format'> = $props();
</script>

<SettingSlider {...props} max={32} format={(ticks) => t.heist.seconds({ time: secondsOf(ticks) })} />
