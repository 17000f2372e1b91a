<!-- @component Exactly the cells that catch the thief, hatched, and whatever else the watchers leave on the floor. -->
<script lang="ts">
  import type { HeistWatch, HeistWatcher } from '~/bindings';
  import { CELL, centreOf, filled, outlined } from './art/shapes';
  import type { Viewport } from './viewport.svelte';
  import { LAYERS, kindOf, watchersOf } from './watchers';

  /** With a `culprit`, all the others fade. */
  const { viewport, watch, culprit }: { viewport: Viewport; watch: HeistWatch; culprit?: HeistWatcher } =
    $props();
  const { plan } = $derived(viewport);
  const id = $props.id();

  const TORCH_REACH = 4 * CELL;

  const eyes = $derived(
    watchersOf(watch).filter(
      ({ kind, sees }) => kindOf(kind).hasEyes && sees.some((cell) => viewport.shows(cell)),
    ),
  );
  const opacityOf = ({ kind, index }: HeistWatcher) =>
    culprit && (culprit.kind !== kind || culprit.index !== index) ? 0.25 : 1;
</script>

<pattern id="{id}-hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M4 0v8" stroke="var(--red)" stroke-width="1.6" opacity="0.6" />
</pattern>
{#each eyes as { kind, index, at, sees } (kind + index)}
  {const squares = $derived(sees.map(plan.squareOf))}
  {const area = $derived(filled(squares))}
  {const lamp = $derived(centreOf(plan.squareOf(at)))}
  <g opacity={opacityOf({ kind, index })} stroke="none">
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
{#each LAYERS as { Floor }, layer (layer)}<Floor {plan} {watch} {opacityOf} />{/each}
