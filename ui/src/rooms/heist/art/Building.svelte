<!-- @component All of a place that never moves: its outside, walls, floors and furniture. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { FACE_TOP, placeFixtures, survey, type Walls } from './building';
  import Exterior from './Exterior.svelte';
  import Floor from './Floor.svelte';
  import { SETTINGS } from './settings';
  import { KINDS } from './settings/part';
  import { banded, keyOf, outlined, placed } from './shapes';
  import Tiling from './Tiling.svelte';

  const { setting, walls }: { setting: HeistSetting; walls: Walls } = $props();

  /** Where the side of a lone block begins in its square. */
  const BLOCK_SIDE = 31;

  const { Art, colours } = $derived(SETTINGS[setting]);
  const squares = $derived(survey(walls));
  const edges = $derived(outlined([...squares.floor, ...squares.blocks]));
  const faces = $derived(banded(squares.faces, FACE_TOP));
</script>

<Exterior {setting} {walls}>
  <Tiling {setting} part="top" squares={squares.masonry} />
</Exterior>
{#each placeFixtures(walls) as { x, y, width, height }, index (keyOf({ x, y }))}
  <g
    transform="{placed({ x: x + (width - 1) / 2, y: y + (height - 1) / 2 })} scale({width * 0.45})"
    opacity="0.8"
  >
    <Art part="fixture" kind={index % KINDS.fixture} />
  </g>
{/each}
<!-- The trim along the top of the walls is the half of a thick line that the rooms do not cover. -->
<g fill="none" stroke-linecap="square" stroke-linejoin="miter">
  <path d={edges + faces} stroke-width="13" />
  <path d={edges + faces} stroke={colours.trim} stroke-width="10.5" />
</g>
<path d={faces} fill={colours.face} stroke="none" />
<Tiling {setting} part="face" squares={squares.faces} />
<!-- Dimmed, so that a door or a device in a wall stands out from its dressing. -->
<path d={faces} fill="var(--night-dark)" fill-opacity="0.25" stroke="none" />
<Floor {setting} {walls} {squares} />
<path d={edges + faces} fill="none" stroke-width="2.5" />

<path d={banded(squares.blocks)} fill={colours.top} stroke-width="2.5" />
<path d={banded(squares.blocks, BLOCK_SIDE)} fill={colours.trim} />
<Tiling {setting} part="prop" squares={squares.blocks} />
