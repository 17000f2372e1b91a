<!-- @component What the shadows ask of each empty cell of a layer. A cell in any light stays bare. -->
<script lang="ts">
  import type { Build } from '../model/build.svelte';
  import { eachCell, inLayer, whole } from '../model/grid';
  import { isLit } from '../model/walls';
  import { MARKS, inCell } from './marks';

  const { build, layer }: { build: Build; layer: number } = $props();

  const TILE = 'm.6.6h14.8v14.8h-14.8z';
  const SPECK = 'm9.2 10.2a1 1 0 1 0 2 0 1 1 0 1 0-2 0z';

  const paths = $derived.by(() => {
    const { walls, sides, size, revision } = build;
    const paths = { revision, wanted: '', spare: '', specks: '', right: '', left: '', floor: '' };
    eachCell(inLayer(whole(size), layer), (x, y, z) => {
      const shadeOn = (side: (typeof sides)[number]) => walls[side].behind([x, y, z]);
      const needy = sides.filter((side) => shadeOn(side) === 'missing');
      if (sides.some((side) => isLit(shadeOn(side)))) {
        if (needy.includes('floor')) paths.specks += inCell(x, z, SPECK);
        return;
      }
      paths[needy.length > 0 ? 'wanted' : 'spare'] += inCell(x, z, TILE);
      for (const side of needy) paths[side] += inCell(x, z, MARKS[side].path);
    });
    return paths;
  });
</script>

<g stroke="var(--ink)" stroke-width="0.6">
  <path d={paths.wanted} fill="var(--teal-light)" />
  <path d={paths.spare} fill="#8b8fa3" />
  {#each build.sides as side (side)}<path d={paths[side]} fill={MARKS[side].fill} />{/each}
</g>
<!-- The floor needs a block over these, in some other layer. -->
<path d={paths.specks} fill="var(--teal)" />
