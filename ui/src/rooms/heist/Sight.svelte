<!-- @component Exactly the cells that catch the thief, hatched and lit, and whatever else the watchers leave on the floor. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HeistWatch, HeistWatcher } from '~/bindings';
  import { filled, outlined } from './art/shapes';
  import Beam from './Beam.svelte';
  import type { Viewport } from './viewport.svelte';
  import { LAYERS, kindOf, watchersOf } from './watchers';

  interface Props {
    viewport: Viewport;
    watch: HeistWatch;
    /** All the others fade. */
    culprit?: HeistWatcher;
    /** What stands in the light, under the hatching. */
    children: Snippet;
  }

  const { viewport, watch, culprit, children }: Props = $props();
  const { plan } = $derived(viewport);
  const id = $props.id();

  /** Brighter than the theme's red, to stand out on a dark floor as well. */
  const DANGER = '#ee3b2a';

  const eyes = $derived(
    watchersOf(watch)
      .filter(({ kind, sees }) => kindOf(kind).light && sees.some((cell) => viewport.shows(cell)))
      .map((eye) => {
        const squares = eye.sees.map(plan.squareOf);
        return { ...eye, squares, area: filled(squares) };
      }),
  );
  const opacityOf = ({ kind, index }: HeistWatcher) =>
    culprit && (culprit.kind !== kind || culprit.index !== index) ? 0.25 : 1;
</script>

<pattern id="{id}-hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M4 0v8" stroke="var(--red)" stroke-width="1.6" opacity="0.7" />
</pattern>
{#each eyes as { kind, index, at, facing, squares, area } (kind + index)}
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
  </g>
{/each}
{@render children()}
{#each eyes as { kind, index, squares, area } (kind + index)}
  {const edge = $derived(outlined(squares))}
  <g opacity={opacityOf({ kind, index })}>
    <path class="watched" d={area} fill="url(#{id}-hatch)" stroke="none" />
    <path d={edge} stroke-width="4.2" />
    <path d={edge} stroke={DANGER} stroke-width="2.2" />
  </g>
{/each}
{#each LAYERS as { Floor }, layer (layer)}<Floor {plan} {watch} {opacityOf} />{/each}
