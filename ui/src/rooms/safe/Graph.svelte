<!-- @component The contact points on squared paper: a row for each wheel, with a marker where that wheel stands. -->
<script lang="ts">
  import type { SafeScene, SafeView } from '~/bindings';
  import { clamp } from '~/gestures';
  import { t } from '~/messages';
  import { NUMBERS, numberAt, times } from './art/shapes';
  import { wheelInHand } from './coach';
  import Lamp from './Lamp.svelte';
  import Trace from './Trace.svelte';

  const { scene, view }: { scene: SafeScene; view: SafeView } = $props();
  const { set, clockwise } = $derived(view);
  const inHand = $derived(wheelInHand(view));

  /** In pixels, round the rows. */
  const MARGIN = { left: 40, right: 12, top: 8, bottom: 22 };

  let width = $state(0);
  let height = $state(0);

  /** A large sheet has larger lettering too. */
  const zoom = $derived(clamp(Math.min(width / 260, height / 180), 1, 1.5));
  const across = $derived(Math.max(width / zoom - MARGIN.left - MARGIN.right, 0));
  const down = $derived(Math.max(height / zoom - MARGIN.top - MARGIN.bottom, 0));
  const rowHeight = $derived(down / scene.wheels);
  const place = (step: number) => (step / scene.turn) * across;
</script>

<div class="paper" role="img" aria-label={t.safe.graph} bind:clientWidth={width} bind:clientHeight={height}>
  <svg>
    <g transform="scale({zoom}) translate({MARGIN.left} {MARGIN.top})">
      {#each times(11) as line (line)}
        <path d="M{(line * across) / 10} 0v{down + 3}" class="rule" />
        {#if line % 2 === 0}<text x={(line * across) / 10} y={down + 16}>{(line * 10) % NUMBERS}</text>{/if}
      {/each}
      {#each view.wheels as { position }, wheel (wheel)}
        {const leeway = $derived(place(scene.tolerance))}
        <g transform="translate(0 {(wheel + 0.5) * rowHeight})">
          <g transform="translate(-21) scale({Math.min(rowHeight / 44, 0.8)})">
            <Lamp {wheel} {set} {inHand} {clockwise} />
          </g>
          <g transform="scale({across / NUMBERS} {rowHeight * 0.42})">
            <Trace readings={view.graph[scene.wheels - 1 - wheel] ?? []} gateDepth={scene.gateDepth} />
          </g>
          <g class={['marker', { isTurning: wheel >= inHand }]} transform="translate({place(position)})">
            <rect x={-leeway} y={-rowHeight * 0.46} width={2 * leeway} height={rowHeight * 0.92} />
            <path d="M-6 {-rowHeight * 0.5}h12l-6 9zM-6 {rowHeight * 0.5}h12l-6-9z" />
          </g>
        </g>
      {/each}
      <g class="pen" transform="translate({place(view.dial)} {down})">
        <path d="M0 0v{-down}" />
        <rect x="-12" y="3" width="24" height="17" rx="3" />
        <text y="16">{numberAt(view.dial, scene.turn)}</text>
      </g>
    </g>
  </svg>
</div>

<style>
  .paper {
    position: relative;
    width: 100%;
    height: 100%;
    background: var(--paper-light);
    will-change: transform;
  }
  /* Two strips of tape hold it to the door. */
  .paper::before,
  .paper::after {
    position: absolute;
    top: -7px;
    left: -14px;
    width: 38px;
    height: 14px;
    border: 2px solid var(--ink);
    background: var(--paper-dark);
    content: '';
    rotate: -35deg;
  }
  .paper::after {
    right: -14px;
    left: auto;
    rotate: 35deg;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
  }
  .rule {
    stroke: var(--paper-dark);
    stroke-width: 1.5;
  }
  text {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }
  .marker {
    fill: var(--night-light);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .isTurning {
    fill: var(--gold);
  }
  .marker rect {
    fill-opacity: 0.35;
    stroke: none;
  }
  .pen path {
    stroke: var(--ink);
    stroke-dasharray: 3 3;
    stroke-width: 1.5;
  }
  .pen text {
    fill: var(--paper-light);
  }
</style>
