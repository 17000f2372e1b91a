<!-- @component The light of one torch or lens: brightest at its source, and cut off by walls. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import { raysFrom } from './art/beam';
  import { CELL, centreOf } from './art/shapes';
  import type { Plan } from './plan';

  interface Props {
    plan: Plan;
    lamp: Point;
    degrees: number;
    /** The watched squares. No light falls on any other. */
    squares: Point[];
    /** The same, as path data. */
    area: string;
    colour: string;
  }

  const { plan, lamp, degrees, squares, area, colour }: Props = $props();
  const id = $props.id();

  /** Degrees to each side. */
  const SPREAD = 30;
  /** How many rays at each side miss the bright core. */
  const FRINGE = 7;

  const centre = $derived(centreOf(lamp));
  const reach = $derived(1 + Math.max(...squares.map(({ x, y }) => Math.hypot(x - lamp.x, y - lamp.y))));
  const rays = $derived(raysFrom(lamp, degrees, SPREAD, reach, (square) => plan.isWall(square)));
  const fan = (ends: Point[]) => [centre, ...ends].map(({ x, y }) => `${x},${y}`).join(' ');
</script>

<clipPath id="{id}-watched"><path d={area} /></clipPath>
<!-- It is soon faint enough for a plate or a lever to show through. -->
<radialGradient id="{id}-light" gradientUnits="userSpaceOnUse" cx={centre.x} cy={centre.y} r={reach * CELL}>
  <stop offset={0.3 / reach} stop-color="white" stop-opacity="0.9" />
  <stop offset={0.9 / reach} stop-color={colour} stop-opacity="0.52" />
  <stop offset="1" stop-color={colour} stop-opacity="0.08" />
</radialGradient>
<g class="beam" clip-path="url(#{id}-watched)" fill="url(#{id}-light)">
  <polygon points={fan(rays)} />
  <polygon points={fan(rays.slice(FRINGE, -FRINGE))} fill-opacity="0.6" />
</g>
