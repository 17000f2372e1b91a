<!-- @component A heist in progress: the rooms, who watches what, the routes and the people. -->
<script lang="ts">
  import type { HeistCell, HeistEvent, HeistGhost, HeistTile } from '~/bindings';
  import type { Session } from '~/play/session.svelte';
  import Aim from './Aim.svelte';
  import Coin from './art/Coin.svelte';
  import Ink from './art/Ink.svelte';
  import Post from './art/Post.svelte';
  import { placed, polyline } from './art/shapes';
  import { victimOf, witnessOf } from './capture';
  import Marker from './Marker.svelte';
  import Noise from './Noise.svelte';
  import type { Planner } from './planner.svelte';
  import FloorPlan from './FloorPlan.svelte';
  import Footsteps from './Footsteps.svelte';
  import Ground from './Ground.svelte';
  import Route from './Route.svelte';
  import Sight from './Sight.svelte';
  import Thieves from './Thieves.svelte';
  import Things from './Things.svelte';
  import type { Viewport } from './viewport.svelte';
  import Watchers from './Watchers.svelte';
  import Waypoint from './Waypoint.svelte';

  interface Props {
    session: Session<'heist'>;
    planner: Planner;
    viewport: Viewport;
    noise?: HeistEvent & { is: 'noise' };
    ghost?: HeistGhost;
    walks: () => HeistCell[][];
  }

  const { session, planner, viewport, noise, ghost, walks }: Props = $props();
  const { plan } = $derived(viewport);
  const { scene, view } = $derived(session);
  const { sketch, aim, ahead } = $derived(planner);
  const { shown: hint, mark } = $derived(planner.hints);

  const look = $derived(scene.look);
  const shown = $derived(ahead ?? view);
  const culprit = $derived(view.caught?.by);
  const witness = $derived(witnessOf(view));
  /** A sketch's own cross marks the victim, unless that is the thief who waits. */
  const isCrossedOut = $derived(sketch && !ahead?.caught?.waiting);
  const victim = $derived(view.caught ? victimOf(view) : ahead?.caught && !isCrossedOut && victimOf(ahead));
  const taken = $derived(new Set(view.taken.map(String)));

  function isUsed(tile: HeistTile, cell: HeistCell): boolean {
    return tile === 'exit' ? view.isExitOpen : taken.has(String(cell));
  }
</script>

<FloorPlan {plan} {look} {isUsed}><Ground {plan} watch={shown.watch} rounds={scene} /></FloorPlan>
<div class="chalk">
  <Ink size={plan}>
    <Sight {viewport} watch={shown.watch} {culprit}>
      <Things {plan} {look} part="goals" {isUsed} pass={scene.pass} />
    </Sight>
    {#if view.pair?.waiting}
      {#each scene.posts as post (String(post))}<g transform={placed(plan.squareOf(post))}><Post /></g>{/each}
    {/if}
    {#if session.win}<Footsteps walks={walks()} {plan} />{/if}
    {#if noise}{#key noise}<Noise {plan} from={noise.from} rings={noise.rings} />{/key}{/if}
    {#if aim}<Aim {plan} {...aim} />{/if}
    {#if hint?.is === 'route'}
      <Route {plan} from={view.thief} cells={hint.leg.cells} tone="advice" />
    {/if}
    {#if mark?.throw}
      <Marker square={plan.squareOf(mark.throw)} colour="var(--gold)" />
      <g transform={placed(plan.squareOf(mark.throw))}><Coin /></g>
    {/if}
    {#if sketch}
      <Route {plan} from={view.thief} cells={sketch.cells} danger={sketch.danger} />
    {:else if !session.isOver && hint?.is !== 'route'}
      <Route {plan} from={view.thief} cells={view.route} />
    {/if}
    {#if witness}
      <polyline
        class="witness"
        points={polyline([witness, victimOf(view)].map(plan.squareOf))}
        stroke="var(--red-dark)"
        stroke-width="5"
        stroke-dasharray="1 9"
      />
      <Marker square={plan.squareOf(witness)} colour="var(--red)" />
    {/if}
    {#if victim}<circle
        transform={placed(plan.squareOf(victim))}
        r="28"
        fill="none"
        stroke="var(--red)"
        stroke-width="5"
      />{/if}
  </Ink>
</div>

<!-- After a take-back, everyone is simply somewhere else. -->
{#key scene}
  <Watchers {viewport} watch={view.watch} ahead={ahead?.watch} {culprit} setting={look.setting} />
  <Thieves {session} {plan} ahead={sketch ? undefined : ahead} {ghost} />
  {#if mark}{#key mark}<Waypoint square={plan.squareOf(mark.waypoint)} />{/key}{/if}
{/key}

<style>
  /* A layer of its own, so that a tick does not repaint the building. */
  .chalk {
    position: absolute;
    inset: 0;
    will-change: translate;
  }
</style>
