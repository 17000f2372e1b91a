<!-- @component While the alarm rings, the board's edges glow and a corner counts down, wherever the bell is. -->
<script lang="ts">
  import { t } from '~/messages';
  import CircuitBadge from '../../art/CircuitBadge.svelte';
  import { secondsOf } from '../../time';
  import type { OverlayProps } from '../kind';

  const { watch, isStill }: OverlayProps = $props();
  const alarm = $derived(watch.alarms.find(({ isRinging }) => isRinging));
</script>

{#if alarm}
  <!-- Four strips, so that the pulse does not blend the whole board in every frame. -->
  {#each ['top', 'right', 'bottom', 'left'] as side (side)}<div
      class={['glow', side, { isStill }]}
    ></div>{/each}
  {#if alarm.ticksLeft !== null}
    <div class="countdown" role="timer" aria-label={t.heist.countdown.label}>
      <svg viewBox="-15 -15 30 30" aria-hidden="true"><CircuitBadge circuit="alarm" isLive /></svg>
      {t.heist.countdown.left({ time: secondsOf(alarm.ticksLeft) })}
    </div>
  {/if}
{/if}

<style>
  div {
    position: absolute;
  }
  .glow {
    --depth: clamp(12px, 4vmin, 32px);
    background: linear-gradient(var(--inwards), #f0301fb8, #f0301f00);
    animation: pulse 900ms ease-in-out infinite alternate;
  }
  .isStill {
    animation: none;
    opacity: 0.6;
  }
  .top {
    --inwards: to bottom;
    inset: 0 0 calc(100% - var(--depth));
  }
  .right {
    --inwards: to left;
    inset: 0 0 0 calc(100% - var(--depth));
  }
  .bottom {
    --inwards: to top;
    inset: calc(100% - var(--depth)) 0 0;
  }
  .left {
    --inwards: to right;
    inset: 0 calc(100% - var(--depth)) 0 0;
  }
  .countdown {
    top: 0;
    right: 0;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.1em 0.45em 0.1em 0.25em;
    border: var(--outline);
    border-bottom-left-radius: 10px;
    background: var(--red);
    color: white;
    font-size: calc(var(--touch) * 0.42);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1;
  }
  svg {
    width: 1.25em;
  }
  @keyframes pulse {
    to {
      opacity: 0.25;
    }
  }
</style>
