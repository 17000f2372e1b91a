<!-- @component Exactly the cells that catch the thief, hatched, and the lasers that are waiting to. -->
<script lang="ts">
  import type { HeistLaserView, HeistWatch, HeistWatcher } from '~/bindings';
  import Laser from './art/Laser.svelte';
  import { CELL, centreOf, filled, outlined, placed } from './art/shapes';
  import type { Viewport } from './viewport.svelte';

  /** With a `culprit`, all the others fade. */
  const { viewport, watch, culprit }: { viewport: Viewport; watch: HeistWatch; culprit?: HeistWatcher } =
    $props();
  const { plan } = $derived(viewport);
  const id = $props.id();

  const TORCH_REACH = 4 * CELL;
  const WARNING_TICKS = 2;

  const eyes = $derived(
    [
      ...watch.guards.map(({ at, sees }, index) => ({ kind: 'guard', index, at, sees })),
      ...watch.cameras.map(({ at, sees }, index) => ({ kind: 'camera', index, at, sees })),
    ].filter(({ sees }) => sees.some((cell) => viewport.shows(cell))),
  );
  const opacityOf = (kind: string, index: number) =>
    culprit && (culprit.kind !== kind || culprit.index !== index) ? 0.25 : 1;

  function beamOf({ from, to }: HeistLaserView) {
    const [a, b] = [plan.squareOf(from), plan.squareOf(to)];
    const first = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
    const length = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + 1;
    const isUpright = length > 1 ? a.x === b.x : plan.isWall({ x: a.x, y: a.y - 1 });
    return { first, length, isUpright };
  }
</script>

<pattern id="{id}-hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M4 0v8" stroke="var(--red)" stroke-width="1.6" opacity="0.6" />
</pattern>
{#each eyes as { kind, index, at, sees } (kind + index)}
  {const squares = $derived(sees.map(plan.squareOf))}
  {const area = $derived(filled(squares))}
  {const lamp = $derived(centreOf(plan.squareOf(at)))}
  <g opacity={opacityOf(kind, index)} stroke="none">
    <radialGradient
      id="{id}-{kind}{index}"
      gradientUnits="userSpaceOnUse"
      cx={lamp.x}
      cy={lamp.y}
      r={TORCH_REACH}
    >
      <stop offset="0.1" stop-color="#fff0a0" stop-opacity="0.8" />
      <stop offset="0.5" stop-color="#ff8a50" stop-opacity="0.55" />
      <stop offset="1" stop-color="#e8402f" stop-opacity="0.45" />
    </radialGradient>
    <path d={area} fill="url(#{id}-{kind}{index})" />
    <path class="watched" d={area} fill="url(#{id}-hatch)" />
    <path d={outlined(squares)} stroke="var(--red)" />
  </g>
{/each}
{#each watch.lasers as laser, index (index)}
  {const { first, length, isUpright } = $derived(beamOf(laser))}
  <g opacity={opacityOf('laser', index)}>
    <path
      class="watched"
      d={filled(laser.sees.map(plan.squareOf))}
      fill="var(--red)"
      opacity="0.3"
      stroke="none"
    />
    <g transform="{placed(first)} rotate({isUpright ? 90 : 0})">
      <Laser {length} isOn={laser.sees.length > 0} warns={(laser.switchesIn ?? Infinity) <= WARNING_TICKS} />
    </g>
  </g>
{/each}
