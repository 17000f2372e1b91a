<!-- @component The handle, with a spoke for each pull that is left. -->
<script lang="ts">
  import { distance, gestures, type Point } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { t } from '~/messages';
  import { brass, steel } from './art/paints';
  import { times } from './art/shapes';

  interface Props {
    pullsLeft: number;
    isReady: boolean;
    isOpen: boolean;
    teaches: boolean;
    onpull?: () => void;
  }

  const { pullsLeft, isReady, isOpen, teaches, onpull }: Props = $props();

  const SPOKES = 3;

  let width = $state(0);
  let isGripped = $state(false);

  const isOnHandle = (at: Point) => distance(at, { x: width / 2, y: width / 2 }) <= width / 2;
  const letGo = () => (isGripped = false);

  // A handle invites a tug as much as a tap, and a tug is no click. A finger that slides off has let go.
  const tugs = gestures(
    {
      press: () => (isGripped = true),
      drag: (at) => (isGripped = isOnHandle(at)),
      release() {
        if (isGripped) onpull?.();
        letGo();
      },
      cancel: letGo,
    },
    { ignores: ({ isSecondary }) => isSecondary || !onpull },
  );
  // Only keys click with no count.
  const onclick = (event: MouseEvent) => event.detail === 0 && onpull?.();
</script>

<div bind:clientWidth={width}>
  <button
    type="button"
    aria-label={t.safe.handle({ pulls: pullsLeft })}
    disabled={!onpull}
    {onclick}
    {@attach tugs}
  >
    <svg viewBox="-62 -64 124 124" aria-hidden="true">
      {#if isReady && !isOpen}<circle class="halo" r="46" />{/if}
      <circle cx="3" cy="4" r="33" fill="var(--ink)" stroke="none" />
      <circle r="32" fill={steel.dark} />
      <g class={['spokes', { isGripped, isOpen }]}>
        {#each times(SPOKES) as spoke (spoke)}
          {const turn = $derived(`rotate(${((spoke + 1) * 360) / SPOKES})`)}
          <path d="M-6-18v-17l4 4 3-6 5 5v14z" transform={turn} fill={steel.light} />
          <g class={{ isSnapped: spoke < SPOKES - pullsLeft }}>
            <g transform={turn}>
              <path d="M-6-18l1-26h10l1 26z" fill={steel.light} />
              <circle cy="-49" r="11.5" fill={isReady ? 'var(--gold)' : brass.mid} />
              <path d="M-6-50a6 6 0 016-5" fill="none" stroke={brass.shine} stroke-width="3" />
            </g>
          </g>
        {/each}
      </g>
      <circle r="23" fill={isReady ? 'var(--caption)' : brass.light} />
      <text class="title" y="7">{t.safe.pull}</text>
    </svg>
  </button>
  {#if teaches && isReady}<GhostFinger path={[{ x: width * 0.55, y: width * 0.55 }]} />{/if}
</div>

<style>
  div {
    position: relative;
    width: max(100cqmin, var(--touch));
    aspect-ratio: 1;
  }
  button,
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
  button:focus-visible {
    outline-color: var(--paper-light);
  }
  svg {
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3.5;
  }
  text {
    fill: var(--ink);
    font-size: 19px;
    stroke: none;
    text-anchor: middle;
  }
  .halo {
    fill: #f8dc7266;
    stroke: var(--caption);
    stroke-dasharray: 3 9;
    stroke-width: 5;
    animation: beckon 600ms ease-in-out infinite alternate;
  }
  .spokes {
    transition: rotate 90ms;
  }
  .isGripped {
    rotate: 12deg;
  }
  .isOpen {
    rotate: 240deg;
    transition: rotate 550ms cubic-bezier(0.3, 0, 0.3, 1.15);
  }
  .isSnapped {
    opacity: 0;
    rotate: 70deg;
    translate: 20px 150px;
    transition:
      translate 600ms cubic-bezier(0.4, -0.5, 0.9, 0.6),
      rotate 600ms,
      opacity 150ms 450ms;
  }
  @keyframes beckon {
    to {
      scale: 1.2;
    }
  }
</style>
