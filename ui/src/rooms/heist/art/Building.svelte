<!-- @component All of the museum that never moves: floors, walls, paintings and statues. -->
<script lang="ts">
  import { build, type Walls } from './building';
  import Painting from './Painting.svelte';
  import { CELL, filled, keyOf, placed, whim } from './shapes';
  import Statue from './Statue.svelte';

  const { walls }: { walls: Walls } = $props();
  const id = $props.id();
  const parts = $derived(build(walls));

  const RUG_MARGIN = 22;
  const RUG_COLOURS = ['#8fb5ae', '#9fa9c9', '#b3a2bd'];
</script>

<defs>
  <pattern id="{id}-marble" width={2 * CELL} height={2 * CELL} patternUnits="userSpaceOnUse">
    <path d="M0 0h80v80H0z" fill="#e6dcc6" stroke="none" />
    <path d="M0 0h40v40H0zm40 40h40v40H40z" fill="#d6cab0" stroke="none" />
    <path
      d="m46 9 9 7 3 9m-48 27 11 3 7 10M22 30l8-5m30 41 9-8 5 1"
      fill="none"
      stroke="#c2b599"
      stroke-width="0.8"
    />
  </pattern>
  <pattern id="{id}-paper" width="10" height="10" patternUnits="userSpaceOnUse">
    <path d="M0 0h10v10H0z" fill="#1f7469" stroke="none" />
    <path d="M0 0h4v10H0z" fill="var(--teal-dark)" stroke="none" />
  </pattern>
  <pattern id="{id}-dots" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <circle cx="2.5" cy="2.5" r="1" fill="var(--ink)" stroke="none" opacity="0.35" />
  </pattern>
</defs>

<rect
  width={walls.columns * CELL}
  height={walls.rows * CELL}
  rx="4"
  fill="var(--night-light)"
  stroke-width="4"
/>
<rect width={walls.columns * CELL} height={walls.rows * CELL} fill="url(#{id}-dots)" stroke="none" />
<path d={parts.floor} fill="url(#{id}-marble)" stroke="none" />
{#each parts.rugs as rug (keyOf(rug))}
  {const width = $derived(rug.width * CELL - 2 * RUG_MARGIN)}
  {const height = $derived(rug.height * CELL - 2 * RUG_MARGIN)}
  <g
    transform="translate({rug.x * CELL + RUG_MARGIN} {rug.y * CELL + RUG_MARGIN})"
    fill="none"
    stroke="var(--paper-light)"
    opacity="0.75"
  >
    <rect
      {width}
      {height}
      fill={RUG_COLOURS[whim(rug) % RUG_COLOURS.length]}
      stroke="var(--faded-ink)"
      stroke-width="1.2"
    />
    <rect x="5" y="5" width={width - 10} height={height - 10} stroke-width="1.5" />
    <rect x="10" y="10" width={width - 20} height={height - 20} stroke-width="2.5" stroke-dasharray="0 7" />
    <path d="M{width / 2} {height / 2}m0-19 19 19-19 19-19-19zm0 11 8 8-8 8-8-8z" stroke-width="1.5" />
  </g>
{/each}
<g stroke="none">
  <path d={parts.shade} fill="var(--night)" opacity="0.2" />
  <path d={parts.shade} fill="url(#{id}-dots)" />
  <path d={parts.faces} fill="url(#{id}-paper)" />
  <path d={parts.cornices} fill="var(--ink)" />
  <path d={parts.skirting} fill="var(--paper-dark)" />
  <path d={filled(parts.statues)} fill="var(--night-light)" />
</g>
<path d={parts.edges} fill="none" stroke-width="3" />
{#each parts.paintings as square (keyOf(square))}
  <g transform={placed(square)}><Painting kind={whim(square)} /></g>
{/each}
{#each parts.statues as square (keyOf(square))}
  <g transform={placed(square)}><Statue kind={whim(square)} /></g>
{/each}
