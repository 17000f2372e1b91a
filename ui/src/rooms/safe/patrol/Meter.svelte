<!-- @component The dial's speed against what the watchman hears, and how far off the next clunk is. -->
<script lang="ts">
  import type { SafeScene, SafeWatch } from '~/bindings';
  import { t } from '~/messages';
  import { brass } from '../art/paints';
  import { NUMBERS, band } from '../art/shapes';
  import { timeAgainstPar } from '../par';

  const { scene, watch, seconds }: { scene: SafeScene; watch: SafeWatch; seconds: number } = $props();
  const words = t.safePatrol.meter;

  /** The scale reaches this many degrees to either side, and this many turns a second. */
  const [REACH, FASTEST] = [80, 0.6];
  /** Within this many numbers, a clunk that would be heard is shown as a danger. */
  const CLOSE = 25;

  const angle = (speed: number) => REACH * (2 * Math.min(speed / scene.turn / FASTEST, 1) - 1);
  const { speed, silentSpeed, toClunk } = $derived(watch);
  const limit = $derived(angle(silentSpeed ?? Infinity));
  const isLoud = $derived(speed > (silentSpeed ?? Infinity));
  const numbers = $derived(toClunk === null ? undefined : Math.floor((toClunk / scene.turn) * NUMBERS));
</script>

<div style:background={brass.light}>
  <svg viewBox="-50 -50 100 56" role="img" aria-label={isLoud ? words.loud : words.silent}>
    <path d="M-47 3v-3a47 47 0 0194 0v3z" fill="var(--paper-light)" />
    <path d={band(34, 41, -REACH, limit)} fill="var(--teal-light)" />
    {#if silentSpeed !== null}<path d={band(22, 41, limit, REACH)} fill="var(--red)" />{/if}
    <path class="needle" d="M-3 0L0-42 3 0z" fill="var(--ink)" style:rotate="{angle(speed)}deg" />
    <circle r="5" fill={brass.mid} />
  </svg>
  <p class={['title', { isClose: silentSpeed !== null && (numbers ?? Infinity) < CLOSE }]}>
    {numbers === undefined ? words.noClunk : words.clunk({ numbers })}
  </p>
  <small>{timeAgainstPar(scene, seconds)}</small>
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 2px;
    width: min(100cqw, 130cqh);
    height: min(100cqh, 105cqw);
    padding: 3px 3px 1px;
    border: var(--outline);
    border-radius: 10px;
    box-shadow: 2px 3px 0 var(--ink);
    color: var(--ink);
    font-size: clamp(12px, 15cqmin, 1.5rem);
    text-align: center;
    will-change: transform;
  }
  svg {
    width: 100%;
    height: 100%;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .needle {
    transition: rotate 80ms linear;
  }
  p {
    padding: 0.15em 0;
    border-radius: 4px;
    background: var(--ink);
    color: var(--paper-light);
  }
  .isClose {
    background: var(--red-dark);
  }
  small {
    font-size: max(12px, 0.75em);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.1;
  }
</style>
