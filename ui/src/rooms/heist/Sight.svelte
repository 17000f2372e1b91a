<!-- @component Exactly the cells that catch the thief, hatched and lit, and whatever else the watchers leave on the floor. -->
<script lang="ts">
  import type { HeistWatch, HeistWatcher } from '~/bindings';
  import { filled, outlined } from './art/shapes';
  import Beam from './Beam.svelte';
  import type { Viewport } from './viewport.svelte';
  import { LAYERS, kindOf, watchersOf } from './watchers';

  /** With a `culprit`, all the others fade. */
  const { viewport, watch, culprit }: { viewport: Viewport; watch: HeistWatch; culprit?: HeistWatcher } =
    $props();
  const { plan } = $derived(viewport);
  const id = $props.id();

  /** Brighter than the theme's red, to stand out on a dark floor as well. */
  const DANGER = '#ee3b2a';

  const eyes = $derived(
    watchersOf(watch).filter(
      ({ kind, sees }) => kindOf(kind).hasEyes && sees.some((cell) => viewport.shows(cell)),
    ),
  );
  const opacityOf = ({ kind, index }: HeistWatcher) =>
    culprit && (culprit.kind !== kind || culprit.index !== index) ? 0.25 : 1;
</script>

<pattern id="{id}-hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M4 0v8" stroke="var(--red)" stroke-width="1.6" opacity="0.7" />
</pattern>
{#each eyes as { kind, index, at, sees, facing } (kind + index)}
  {const squares = $derived(sees.map(plan.squareOf))}
  {const area = $derived(filled(squares))}
  {const edge = $derived(outlined(squares))}
  {const { light } = $derived(kindOf(kind))}
  <g opacity={opacityOf({ kind, index })} stroke="none">
    <path d={area} fill={DANGER} fill-opacity="0.42" />
    {#if facing && light}
      <Beam
        {plan}
        lamp={plan.squareOf(at)}
        degrees={plan.degreesOf(facing)}
        {squares}
        {area}
        colour={light}
      />
    {/if}
    <path class="watched" d={area} fill="url(#{id}-hatch)" />
    <path d={edge} stroke="var(--ink)" stroke-width="4.2" />
    <path d={edge} stroke={DANGER} stroke-width="2.2" />
  </g>
{/each}
{#each LAYERS as { Floor }, layer (layer)}<Floor {plan} {watch} {opacityOf} />{/each}
