<!-- @component One room of the museum: its scenery, what is on show, and the people in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '~/messages';
  import Poster from '~/shared/Poster.svelte';
  import { player } from '~/state/player.svelte';
  import { placeAt } from './art';
  import Label from './Label.svelte';
  import Layers from './Layers.svelte';
  import { HALL, TWELFTH, type HallPlan, type Plan } from './plan';
  import Sticker from './Sticker.svelte';
  import Visitor from './Visitor.svelte';
  import { VISITORS, odile, type VisitorId } from './visitors';

  interface Props {
    hall: HallPlan;
    plan: Plan;
    /** Its hooks and plinths. */
    children: Snippet;
    /** Without a visitor, it is Odile who is asked. */
    onask: (who?: VisitorId) => void;
  }

  const { hall, plan, children, onask }: Props = $props();
  const name = $derived(t.museum.halls[hall.id]);
  const visits = $derived(hall.visits.filter((visit) => plan.shows(visit)));
  // A new treasure has a sticker of its own.
  const hasSticker = $derived(
    plan.hasNews(hall) && !plan.hooksIn(hall).some(({ treasure }) => treasure.isNew),
  );
</script>

<section
  aria-label={name}
  data-part={hall.id}
  style:aspect-ratio={HALL.width / HALL.height}
  style:--unit="{100 / HALL.width}cqw"
>
  <Layers scenery={hall.scenery} {plan} />
  <h2><Label text={name} isCaption /></h2>
  {#if hasSticker}<span style={placeAt([390, 6, 0, 0])}><Sticker /></span>{/if}
  {@render children()}
  {#if hall.id === 'entrance'}
    {#if plan.shows({ from: TWELFTH })}
      <div style={placeAt([314, 63, 73, 102])}><Poster {...player.current} /></div>
    {/if}
    <Visitor person={odile(!!plan.latest)} name={t.jobs.cast.odile} at={[84, 354]} onclick={() => onask()} />
  {/if}
  {#each visits as visit (visit)}
    <Visitor
      person={VISITORS[visit.who]}
      name={t.museum.visitors[visit.who].name}
      at={visit.at}
      facesLeft={visit.facesLeft}
      isNew={plan.hasChanged(visit)}
      onclick={() => onask(visit.who)}
    />
  {/each}
  <Layers scenery={hall.foreground ?? []} {plan} />
</section>

<style>
  section {
    position: relative;
    container-type: inline-size;
    overflow: clip;
  }
  section::after {
    position: absolute;
    inset: 0;
    border: var(--outline);
    content: '';
    pointer-events: none;
  }
  h2 {
    position: absolute;
    max-width: 70%;
  }
</style>
