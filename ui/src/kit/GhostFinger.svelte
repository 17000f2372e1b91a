<!-- @component Shows a gesture over a board: a tap for one point, a drag along several. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import { settings } from '~/state/settings.svelte';

  /** The points are in pixels from the corner of the positioned parent. */
  const { path, seconds = 1.8 }: { path: Point[]; seconds?: number } = $props();

  const place = ({ x, y }: Point) => `${x}px ${y}px`;

  function trace(hand: HTMLElement) {
    if (path.length < 2 || settings.isCalm) return;
    const frames = path.map((point) => ({ translate: place(point) }));
    const animation = hand.animate(frames, {
      duration: seconds * 1000,
      iterations: Infinity,
      easing: 'ease-in-out',
    });
    return () => animation.cancel();
  }
</script>

{#if path[0]}
  <div class="layer" aria-hidden="true">
    <svg class="trail"><polyline points={path.map(({ x, y }) => `${x},${y}`).join(' ')} /></svg>
    <div class={['hand', { taps: path.length === 1 }]} style:translate={place(path[0])} {@attach trace}>
      <span></span>
      <svg viewBox="0 0 56 68" width="56" height="68">
        <path
          d="M13 8a5.5 5.5 0 0 1 11 0v16c3-4 9-3 10 2 3-3 8-2 9 3 4-2 8 0 8 5v12c0 6-3 9-5 12H20C16 52 8 46 4 38c-2-6 5-8 9-1z"
        />
        <path d="M24 24v9m10-7v8m9-5v7" fill="none" />
        <path d="M18 58h30v8H18z" fill="var(--night-light)" />
      </svg>
    </div>
  </div>
{/if}

<style>
  .layer,
  .trail {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    pointer-events: none;
  }
  polyline {
    fill: none;
    opacity: 0.7;
    stroke: var(--paper-light);
    stroke-dasharray: 1 11;
    stroke-linecap: round;
    stroke-width: 5;
  }
  .hand,
  .hand > * {
    position: absolute;
  }
  .hand svg {
    top: -4px;
    left: -18px;
    fill: var(--paper-light);
    opacity: 0.92;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
  span {
    top: -18px;
    left: -18px;
    width: 36px;
    height: 36px;
    border: 4px solid var(--caption);
    border-radius: 50%;
  }
  .taps span {
    animation: ripple 1.1s ease-out infinite;
  }
  .taps svg {
    animation: poke 1.1s ease-in-out infinite;
  }
  @keyframes ripple {
    from {
      scale: 0.3;
    }
    to {
      opacity: 0;
      scale: 1.4;
    }
  }
  @keyframes poke {
    50% {
      translate: 6px 12px;
    }
  }
</style>
