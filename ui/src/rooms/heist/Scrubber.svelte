<!-- @component Looks into the coming seconds, and springs back to now when let go. -->
<script lang="ts" module>
  export const SCRUBBER_TICKS = 64;
</script>

<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Slider from '~/kit/Slider.svelte';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import { sounds } from './sounds';
  import { secondsOf } from './time';

  const { ticks, onscrub }: { ticks: number; onscrub: (ticks: number) => void } = $props();

  function scrub(to: number) {
    cue(sounds.scrub);
    onscrub(to);
  }
  const letGo = () => onscrub(0);
</script>

<div>
  <Eye strokeWidth={2.6} aria-hidden="true" />
  <Slider
    label={t.heist.lookAhead}
    shown={t.heist.ahead({ time: secondsOf(ticks) })}
    bare
    min={0}
    max={SCRUBBER_TICKS}
    bind:value={() => Math.min(ticks, SCRUBBER_TICKS), scrub}
    onhold={() => letGo}
    onblur={letGo}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 120px;
  }
  div > :global(svg) {
    flex: none;
    width: calc(var(--touch) / 2);
    height: calc(var(--touch) / 2);
  }
</style>
