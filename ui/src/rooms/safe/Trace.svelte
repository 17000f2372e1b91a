<!-- @component One row of the graph: the left and right contact points, a unit apart for each number and from -1 to 1 in height. -->
<script lang="ts">
  import { untrack } from 'svelte';

  const { readings, gateDepth }: { readings: (number | null)[]; gateDepth: number } = $props();

  /** Leaves room for the roughness that adds to a gate's depth. */
  const HEADROOM = 1.3;

  const taken = $derived(readings.filter((reading) => reading !== null).length);

  // Every frame brings a new list, but a reading never changes once it is taken.
  const path = $derived(taken > 0 ? untrack(() => runs().map(outline).join('')) : '');

  /** The stretches of neighbouring readings, as each one's number and the gap left there. */
  function runs(): [number, number][][] {
    const found: [number, number][][] = [[]];
    for (const [number, reading] of [...readings, readings[0] ?? null].entries()) {
      if (reading === null) found.push([]);
      else found.at(-1)?.push([number, Math.max(1 - reading / (gateDepth * HEADROOM), 0.04)]);
    }
    return found.filter((run) => run.length > 1);
  }

  function outline(run: [number, number][]): string {
    const upper = run.map(([number, gap]) => `${number} ${-gap.toFixed(2)}`);
    const lower = run.map(([number, gap]) => `${number} ${gap.toFixed(2)}`);
    return `M${[...upper, ...lower.reverse()].join('L')}z`;
  }
</script>

<path
  d={path}
  fill="var(--teal-light)"
  stroke="var(--ink)"
  stroke-width="2"
  vector-effect="non-scaling-stroke"
/>
