<!-- @component The block at one step of a proof, cut open at the line that the step looks at. -->
<script lang="ts">
  import type { ShadowDesign, ShadowMaterial } from '~/bindings';
  import { drawIsometric, placeOf } from '../flat/isometric';
  import { gridOf } from '../model/build.svelte';
  import { eachCell, plus, vec, whole, type Axis, type Box, type Vec3 } from '../model/grid';
  import { materialOf } from '../model/materials';
  import { INKS } from '../model/palette';
  import type { Standing } from './walk';

  interface Props {
    figure: ShadowDesign;
    standingOf: (...cell: Vec3) => Standing;
    focus?: Box & { cut: Axis };
    /** Cells to point at, even through others. */
    ringed: Vec3[];
  }

  const { figure, standingOf, focus, ringed }: Props = $props();
  const PAINTS = { open: '#b4b2c2', chisel: INKS.red, keep: '#f8dc72' } as const;

  const answer = $derived(gridOf(figure));
  const drawing = $derived.by(() => {
    const blocks: ShadowDesign['blocks'] = [];
    eachCell(whole(figure.size), (...cell) => {
      const standing = standingOf(...cell);
      if (standing === 'gone' || (focus && cell[focus.cut] > focus.to[focus.cut])) return;
      const material: ShadowMaterial =
        standing === 'kept' ? materialOf(answer.at(...cell)) : PAINTS[standing];
      blocks.push({ material, cells: [cell] });
    });
    return drawIsometric({ size: figure.size, blocks });
  });

  const through = (...corners: Vec3[]) =>
    `M${corners.map((corner) => Object.values(placeOf(corner)).join(' ')).join(' ')}z`;

  /** The side of a box that faces along `cut`. */
  function side({ from, to }: Box, cut: Axis) {
    const far = plus(to, [1, 1, 1]);
    const near = (...axes: number[]) => vec((axis) => (axes.includes(axis) ? from : far)[axis]);
    const [first, second] = [(cut + 1) % 3, (cut + 2) % 3];
    return through(near(), near(first), near(first, second), near(second));
  }

  // The frame is the whole grid's, so that the block keeps its place from step to step.
  const [x, y, z] = $derived(figure.size);
  const [left, right] = $derived([placeOf([0, 0, z]).x - 3, placeOf([x, 0, 0]).x + 3]);
  const [top, bottom] = $derived([placeOf([0, y, 0]).y - 3, placeOf([x, 0, z]).y + 3]);
</script>

<svg viewBox="{left} {top} {right - left} {bottom - top}" aria-hidden="true">
  <g stroke={INKS.ink} stroke-linejoin="round" stroke-width="0.5">
    <path d={through([0, 0, 0], [x, 0, 0], [x, 0, z], [0, 0, z])} fill={INKS.paper} />
    <path
      d={through([0, 0, z], [0, y, z], [0, y, 0], [x, y, 0], [x, 0, 0], [0, 0, 0])}
      fill={INKS.dusk}
      fill-opacity="0.5"
    />
    <path d={through([0, 0, 0], [0, y, 0])} />
    {#each drawing.facets as { path, fill } (path)}<path d={path} {fill} />{/each}
    <g fill="none">
      {#each [{ ink: INKS.ink, width: 2.4 }, { ink: 'white', width: 1.2 }] as { ink, width } (ink)}
        <g stroke={ink} stroke-width={width}>
          {#if focus}<path d={side(focus, focus.cut)} />{/if}
          {#each ringed as cell (cell)}<circle cx={placeOf(cell).x} cy={placeOf(cell).y} r="4" />{/each}
        </g>
      {/each}
    </g>
  </g>
</svg>
