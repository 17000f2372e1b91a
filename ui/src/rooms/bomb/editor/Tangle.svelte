<!-- @component The wires, each with a tag that shows when it is cut. The chosen one has a handle on each bend. -->
<script lang="ts">
  import type { BombEdit, BombSketch } from '~/bindings';
  import type { Point } from '~/gestures';
  import { t } from '~/messages';
  import Handle from '~/play/editor/Handle.svelte';
  import Circuit from '../art/Circuit.svelte';
  import { BEADS_A_THICKNESS, paints } from '../art/looks';
  import Strand from '../art/Strand.svelte';
  import Terminal from '../art/Terminal.svelte';
  import { nearest, pathThrough, thread } from '../curve';
  import { Layout } from '../layout';

  type Place = [number, number];

  interface Props {
    sketch: BombSketch;
    chosen: number;
    onchoose: (wire: number) => void;
    edit: (change: BombEdit) => Promise<void>;
  }

  const { sketch, chosen, onchoose, edit }: Props = $props();
  const words = t.bombEditor;

  /** How many points to either side of a dragged bend go with it. */
  const SLACK_POINTS = 14;

  let box = $state({ width: 0, height: 0 });
  let pull = $state.raw<{ from: Place; by: number }>();

  const { scene, order } = $derived(sketch);
  const layout = $derived(new Layout(box.width, box.height, scene));
  const { thickness } = $derived(layout);
  const beadsOf = (points: Place[]) => thread(layout.course(points), thickness / BEADS_A_THICKNESS);
  const curves = $derived(scene.wires.map(({ points }) => beadsOf(points)));
  const row = $derived(
    [...scene.wires.entries()].sort(
      ([, one], [, other]) => (one.points[0]?.[0] ?? 0) - (other.points[0]?.[0] ?? 0),
    ),
  );
  const inHand = $derived.by(() => {
    const points = scene.wires[chosen]?.points ?? [];
    if (!pull) return beadsOf(points);
    const { from, by } = pull;
    const bend = points.findIndex(([x, y]) => x === from[0] && y === from[1]);
    const share = (index: number) =>
      Math.cos(Math.min(Math.abs(index - bend) / SLACK_POINTS, 1) * (Math.PI / 2)) ** 2;
    return beadsOf(points.map(([x, y], index) => [x + by * share(index), y]));
  });

  function sleeveOf(wire: number): number | undefined {
    const place = scene.wires[wire]?.points[scene.sleeve ?? -1];
    return place && nearest(curves[wire] ?? [], layout.toScreen(place));
  }

  function lead(stop: number, from: Place, to: Point) {
    const [x] = layout.toBoard(to);
    // A key that points along the wire moves nothing.
    if (Math.abs(x - from[0]) > 1) return edit({ lead: { wire: chosen, stop, x } });
  }
</script>

<div bind:clientWidth={box.width} bind:clientHeight={box.height}>
  {#if box.width > 0 && box.height > 0}
    {const wire = $derived(scene.wires[chosen])}
    <svg aria-hidden="true">
      <Circuit scale={thickness / 13} />
      {#each scene.wires as other, index (index)}
        {#if index !== chosen}<Strand
            wire={other}
            {thickness}
            beads={curves[index] ?? []}
            sleeve={sleeveOf(index)}
          />{/if}
      {/each}
    </svg>
    <!-- A layer of its own, so that a moving finger repaints only the wire in hand. -->
    <svg class="front" aria-hidden="true">
      {#if wire}
        <path d={pathThrough(inHand)} fill="none" stroke="var(--caption)" stroke-width={thickness * 2.1} />
        <Strand {wire} {thickness} beads={inHand} sleeve={sleeveOf(chosen)} />
      {/if}
      {#each scene.wires as { points, terminal }, index (index)}
        {const { x, y } = $derived(layout.terminal(points))}
        <g transform="translate({x} {y}) scale({layout.terminalSize / 40})"><Terminal number={terminal} /></g>
      {/each}
    </svg>
    {#each row as [index, other], rank (index)}
      {const { x, y } = $derived(layout.tag(other.points, rank))}
      {const place = $derived(order ? order.indexOf(index) + 1 : 0)}
      <button
        class="tag"
        aria-label={words.wire({ colour: t.bomb.colour(other), pattern: t.bomb.pattern(other), place })}
        aria-pressed={index === chosen}
        style:--size="{layout.tagSize}px"
        style:--coat={paints[other.colour].coat}
        style:translate="calc({x}px - 50%) calc({y}px - 50%)"
        onclick={() => onchoose(index)}
      >
        <b>{place || words.unsettled}</b>
      </button>
    {/each}
    {#each sketch.stops[chosen] ?? [] as [stop, from] (stop)}
      <Handle
        label={words.stop({ number: stop })}
        at={layout.toScreen(from)}
        step={layout.pitch}
        ondrag={(to) => (pull = to && { from, by: layout.toBoard(to)[0] - from[0] })}
        ondrop={(to) => lead(stop, from, to)}
      />
    {/each}
  {/if}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    background: var(--halftone), #14544f;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .front {
    will-change: transform;
  }
  .tag {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    width: var(--size);
    height: var(--size);
    padding: calc(var(--size) * 0.08);
    color: var(--ink);
    font-size: calc(var(--size) * 0.48);
    line-height: 1;
  }
  .tag:focus-visible {
    outline-color: var(--paper-light);
    outline-offset: -2px;
  }
  b {
    display: grid;
    place-items: center;
    padding-top: 18%;
    border: 2.5px solid var(--ink);
    border-radius: 30% 30% 4px 4px;
    background: linear-gradient(var(--coat) 22%, var(--ink) 0 27%, var(--paper-light) 0);
    box-shadow: 2px 2px 0 var(--ink);
  }
  [aria-pressed='true'] b {
    box-shadow: 0 0 0 3px var(--caption);
    rotate: -7deg;
  }
</style>
