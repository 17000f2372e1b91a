<!-- @component A time, on a little plaque. -->
<script lang="ts">
  import { t } from '~/messages';
  import { secondsOf } from '../time';

  const {
    ticks,
    fill = 'var(--paper-light)',
    ink = 'var(--ink)',
  }: { ticks: number; fill?: string; ink?: string } = $props();
  const text = $derived(t.heist.seconds({ time: secondsOf(ticks) }));
  const width = $derived(6 + text.length * 5.6);
</script>

<rect x={-width / 2} y="-7" {width} height="14" rx="3" {fill} stroke-width="1.5" />
<text y="4" font-size="11.5" font-weight="700" text-anchor="middle" fill={ink} stroke="none">{text}</text>
