<!-- @component A wire joins the badges of each circuit, and lights up while it is live. -->
<script lang="ts">
  import type { HeistCircuit } from '~/bindings';
  import type { Point } from '~/gestures';
  import { centreOf } from './art/shapes';
  import { CIRCUIT_COLOURS, circuitsOf, isLive } from './circuits';
  import { watchersOf } from './watchers';
  import type { GroundProps } from './watchers/kind';

  const { plan, watch }: GroundProps = $props();

  /** How far each wire runs from the middle of the squares: clear of routes, and of the other wires. */
  const LANES: [HeistCircuit, number][] = [
    ['a', 14],
    ['b', 17.5],
    ['c', 10.5],
    ['d', 7],
  ];

  const watchers = $derived(watchersOf(watch));
  const distance = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

  /** Joins each end to the nearest one before it, which takes less wire than a star would. */
  function wireOf(circuit: HeistCircuit, lane: number): string {
    const ends = watchers
      .filter(({ wiring }) => circuitsOf(wiring).includes(circuit))
      .map(({ at }) => centreOf(plan.squareOf(at)));
    const stretches = ends.slice(1).map((end, index) => {
      const to = ends.slice(0, index + 1).reduce((a, b) => (distance(b, end) < distance(a, end) ? b : a));
      return `M${end.x + lane} ${end.y - lane}H${to.x + lane}V${to.y - lane}`;
    });
    return stretches.join('');
  }
</script>

{#each LANES as [circuit, lane] (circuit)}
  {const d = $derived(wireOf(circuit, lane))}
  {const isLit = $derived(isLive(watch, circuit))}
  {#if d}
    <g fill="none" opacity={isLit ? 1 : 0.7}>
      <path {d} stroke-width={isLit ? 4.2 : 2.8} opacity="0.7" />
      <path {d} stroke={CIRCUIT_COLOURS[circuit]} stroke-width={isLit ? 2.8 : 1.6} />
      {#if isLit}<path {d} stroke="white" stroke-width="1.2" stroke-dasharray="3 7" />{/if}
    </g>
  {/if}
{/each}
