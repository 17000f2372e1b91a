<!-- @component One layer of the build from above, lit by that layer's targets. -->
<script lang="ts">
  import type { Editor } from '../model/editor.svelte';
  import { around, extent, single, type Box } from '../model/grid';
  import type { Wall } from '../model/walls';
  import Shades from './Shades.svelte';
  import Texture from './Texture.svelte';
  import { CELL, gridLines, outline, pathsByKind } from './paths';

  const { editor }: { editor: Editor } = $props();
  const id = $props.id();

  const layer = $derived(editor.layer);
  const slice = $derived.by(() => {
    const { grid, walls, sides, revision } = editor.build;
    const [width, , depth] = grid.size;
    const middles = (wall: Wall) =>
      Array.from({ length: wall.width }, (_, column) => column)
        .filter((column) => wall.at(column, layer) === 'missing')
        .map((column) => (column + 0.5) * CELL);
    return {
      revision,
      width,
      depth,
      floorAt: (x: number, z: number) => (sides.includes('floor') ? walls.floor.at(x, z) : 'blank'),
      blocks: [...pathsByKind(width, depth, (x, z) => grid.at(x, layer, z) || undefined)],
      edge: outline(width, depth, (x, z) => grid.at(x, layer, z) !== 0),
      below: outline(width, depth, (x, z) => grid.at(x, layer - 1, z) !== 0),
      columns: middles(walls.right).map((x) => `M${x} 0v${depth * CELL}`),
      rows: middles(walls.left).map((z) => `M0 ${z}h${width * CELL}`),
    };
  });

  function frame(box: Box) {
    const [{ from }, sides] = [around(box), extent(box)];
    return { x: from[0] * CELL, y: from[2] * CELL, width: sides[0] * CELL, height: sides[2] * CELL };
  }

  const crossesLayer = (box: Box) => around(box).from[1] <= layer && layer <= around(box).to[1];
</script>

<rect width={slice.width * CELL} height={slice.depth * CELL} fill="var(--paper)" />
<!-- The floor's target is faded, so that its solid cells are not taken for this layer's blocks. -->
<g opacity="0.6" style:--covered="#9d978f">
  <Shades columns={slice.width} rows={slice.depth} shadeAt={slice.floorAt} />
</g>
<!-- Each missing target sends a beam across the layer. Where two cross, the gold is deeper. -->
<g stroke="var(--gold)" stroke-opacity="0.45" stroke-width="4.5">
  <path d={slice.columns.join('')} />
  <path d={slice.rows.join('')} />
</g>
<path d={slice.below} stroke="var(--night)" stroke-width="0.9" stroke-dasharray="2 2" stroke-dashoffset="1" />

<path d={slice.blocks.map(([, path]) => path).join('')} transform="translate(1.6 1.6)" fill="var(--ink)" />
{#each slice.blocks as [look, path] (look)}
  <pattern id="{id}-{look}" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
    <Texture {look} />
  </pattern>
  <path d={path} fill="url(#{id}-{look})" />
{/each}
<path d={gridLines(slice.width, slice.depth)} stroke="var(--ink)" stroke-width="0.3" />
<path d={slice.edge} stroke="var(--ink)" stroke-width="1.3" stroke-linecap="square" />

{#if editor.hint?.cell[1] === layer}
  {const { x, y } = $derived(frame(single(editor.hint.cell)))}
  <g class="hint {editor.hint.tool}" transform="translate({x} {y})">
    <circle cx="8" cy="8" r="5.5" />
    <path d={editor.hint.tool === 'add' ? 'M8 5v6M5 8h6' : 'M5 8h6'} />
  </g>
{/if}
{#each editor.previews.filter(crossesLayer) as box, index (index)}
  <rect class="draft {editor.draft?.tool}" {...frame(box)} />
{/each}

<style>
  .hint circle {
    fill: var(--teal);
    stroke: var(--ink);
  }
  .hint.erase circle {
    fill: var(--red);
  }
  .hint path {
    stroke: white;
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  .draft {
    fill: rgb(255 255 255 / 0.5);
    stroke: var(--ink);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .draft.erase {
    fill: var(--red);
    fill-opacity: 0.5;
    stroke-dasharray: 2.5 1.5;
  }
</style>
