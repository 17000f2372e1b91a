<!-- @component The floor, its rugs and the walls' shade. Every second square is darker, so that they can be counted. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { layRugs, type Patch, type survey, type Walls } from './building';
  import { SETTINGS } from './settings';
  import { banded, CELL } from './shapes';
  import Tiling from './Tiling.svelte';

  const {
    setting,
    walls,
    squares,
  }: { setting: HeistSetting; walls: Walls; squares: ReturnType<typeof survey> } = $props();
  const id = $props.id();

  const SHADE = 9;
  const RUG_MARGIN = 14;

  const { colours } = $derived(SETTINGS[setting]);
  const floor = $derived(banded(squares.floor));
  const shade = $derived(
    banded(squares.shadedFromAbove, 0, SHADE) +
      squares.shadedFromLeft
        .map(({ x, y }) => `M${x * CELL} ${y * CELL}h${SHADE}v${CELL}h${-SHADE}z`)
        .join(''),
  );

  function inset(rugs: Patch[], by: number): string {
    const outline = ({ x, y, width, height }: Patch) =>
      `M${x * CELL + by} ${y * CELL + by}H${(x + width) * CELL - by}V${(y + height) * CELL - by}H${x * CELL + by}z`;
    return rugs.map(outline).join('');
  }
</script>

<g stroke="none">
  <pattern id="{id}-chequer" width={2 * CELL} height={2 * CELL} patternUnits="userSpaceOnUse">
    <path
      d={banded([
        { x: 0, y: 0 },
        { x: 1, y: 1 },
      ])}
      fill="var(--ink)"
      opacity="0.06"
    />
  </pattern>
  <pattern id="{id}-dots" width="5" height="5" patternUnits="userSpaceOnUse">
    <path d="M1.25 1.25h0m2.5 2.5h0" stroke="var(--ink)" stroke-width="1.3" opacity="0.3" />
  </pattern>
  <path d={floor} fill={colours.floor} />
  <Tiling {setting} part="floor" squares={squares.floor} />
  {#if colours.rug}
    {const rugs = $derived(layRugs(walls))}
    <path d={inset(rugs, RUG_MARGIN)} fill={colours.rug} stroke={colours.trim} stroke-width="0.8" />
    <g fill="none" stroke="var(--paper-light)" stroke-opacity="0.6">
      <path d={inset(rugs, RUG_MARGIN + 4) + inset(rugs, RUG_MARGIN + 15)} stroke-width="1.2" />
      <path d={inset(rugs, RUG_MARGIN + 9.5)} stroke-width="4" stroke-dasharray="4" stroke-linecap="butt" />
    </g>
  {/if}
  <path d={floor} fill="url(#{id}-chequer)" />
  <path d={shade} fill="var(--night)" fill-opacity="0.2" />
  <path d={shade} fill="url(#{id}-dots)" />
</g>
