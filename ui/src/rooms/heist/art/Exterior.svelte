<!-- @component A place as a solid block, with its roof behind and its front before. The rooms are drawn over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HeistSetting } from '~/bindings';
  import type { Walls } from './building';
  import { SETTINGS } from './settings';
  import { CELL } from './shapes';
  import Tiling from './Tiling.svelte';

  /** The children lie on top of the block. */
  const { setting, walls, children }: { setting: HeistSetting; walls: Walls; children?: Snippet } = $props();

  const ROOF_COLUMNS = 6;
  const LARGEST_ROOF = 1.3;
  /** The front covers most of the last row, and goes on for this far below it. */
  const FOOT = CELL / 2;
  const FRONT_HEIGHT = 50;

  const { Art, colours } = $derived(SETTINGS[setting]);
  const [width, height] = $derived([walls.columns * CELL, walls.rows * CELL]);
  const lastRow = $derived(Array.from({ length: walls.columns }, (_, x) => ({ x, y: walls.rows - 1 })));
</script>

<g transform="translate({width / 2}) scale({Math.min(walls.columns / ROOF_COLUMNS, LARGEST_ROOF)})">
  <Art part="roof" />
</g>
<g transform="translate(0 {height + FOOT}) scale(-1 1)"><Art part="flank" /></g>
<g transform="translate({width} {height + FOOT})"><Art part="flank" /></g>
<rect {width} {height} fill={colours.top} stroke="none" />
{@render children?.()}
<g transform="translate(0 {FOOT})"><Tiling {setting} part="front" squares={lastRow} /></g>
<g fill="none">
  <rect
    x="2"
    y="2"
    width={width - 4}
    height={height + FOOT - FRONT_HEIGHT - 4}
    stroke={colours.trim}
    stroke-width="3"
  />
  <path
    d="M0 {height + FOOT - FRONT_HEIGHT}h{width}M0 {height + 6}V0h{width}v{height + 6}"
    stroke-width="2.5"
  />
</g>
