<!-- @component One layer of the build from above, over what the shadows ask of it. -->
<script lang="ts">
  import type { Editor } from '../model/editor.svelte';
  import { around, eachCell, extent, inLayer, single, whole, type Box } from '../model/grid';
  import Asks from './Asks.svelte';
  import { inCell } from './marks';
  import Texture from './Texture.svelte';
  import { CELL, gridLines, outline, pathsByKind } from './paths';

  const { editor }: { editor: Editor } = $props();
  const id = $props.id();
  const CROSS = 'm4.5 4.5 7 7m0-7-7 7';

  const layer = $derived(editor.layer);
  const slice = $derived.by(() => {
    const { grid, walls, sides, revision } = editor.build;
    const [width, , depth] = grid.size;
    const isStray = (x: number, z: number) =>
      sides.some((side) => walls[side].behind([x, layer, z]) === 'stray');
    let crosses = '';
    eachCell(inLayer(whole(grid.size), layer), (x, y, z) => {
      if (grid.at(x, y, z) && isStray(x, z)) crosses += inCell(x, z, CROSS);
    });
    return {
      revision,
      width,
      depth,
      crosses,
      footprint: pathsByKind(width, depth, (x, z) => walls.floor.at(x, z)).get('covered'),
      blocks: [...pathsByKind(width, depth, (x, z) => grid.at(x, layer, z) || undefined)],
      edge: outline(width, depth, (x, z) => grid.at(x, layer, z) !== 0),
      below: outline(width, depth, (x, z) => grid.at(x, layer - 1, z) !== 0),
    };
  });

  function frame(box: Box) {
    const [{ from }, sides] = [around(box), extent(box)];
    return { x: from[0] * CELL, y: from[2] * CELL, width: sides[0] * CELL, height: sides[2] * CELL };
  }

  const crossesLayer = (box: Box) => around(box).from[1] <= layer && layer <= around(box).to[1];
</script>

<rect width={slice.width * CELL} height={slice.depth * CELL} fill="var(--paper)" />
<path d={gridLines(slice.width, slice.depth)} stroke="var(--paper-dark)" stroke-width="0.6" />
{#if editor.build.hasTargets}
  <Asks build={editor.build} {layer} />
{:else}
  <path d={slice.footprint} fill="var(--night)" opacity="0.2" />
  <path
    d={slice.below}
    stroke="var(--night)"
    stroke-width="0.9"
    stroke-dasharray="2 2"
    stroke-dashoffset="1"
  />
{/if}

<path d={slice.blocks.map(([, path]) => path).join('')} transform="translate(1.6 1.6)" fill="var(--ink)" />
{#each slice.blocks as [look, path] (look)}
  <pattern id="{id}-{look}" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
    <Texture {look} />
    <rect width={CELL} height={CELL} fill="none" stroke="var(--ink)" stroke-width="0.5" />
  </pattern>
  <path d={path} fill="url(#{id}-{look})" />
{/each}
<path d={slice.edge} stroke="var(--ink)" stroke-width="1.3" stroke-linecap="square" />
<g stroke-linecap="round">
  <path d={slice.crosses} stroke="var(--paper)" stroke-width="4.6" />
  <path d={slice.crosses} stroke="var(--red)" stroke-width="2.6" />
</g>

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
