<!-- @component A heist in progress: the rooms, who watches what, the routes and the people. -->
<script lang="ts">
  import type { HeistCell, HeistEvent, HeistTile } from '~/bindings';
  import type { Session } from '~/play/session.svelte';
  import { player } from '~/state/player.svelte';
  import Aim from './Aim.svelte';
  import Coin from './art/Coin.svelte';
  import Ink from './art/Ink.svelte';
  import { placed, polyline } from './art/shapes';
  import Thief from './art/Thief.svelte';
  import { victimOf, witnessOf } from './capture';
  import Marker from './Marker.svelte';
  import { triumphIn } from './moment.svelte';
  import Noise from './Noise.svelte';
  import Piece from './Piece.svelte';
  import { isSame } from './plan';
  import type { Planner } from './planner.svelte';
  import FloorPlan from './FloorPlan.svelte';
  import Ground from './Ground.svelte';
  import Route from './Route.svelte';
  import Sight from './Sight.svelte';
  import type { Viewport } from './viewport.svelte';
  import Watchers from './Watchers.svelte';

  interface Props {
    session: Session<'heist'>;
    planner: Planner;
    viewport: Viewport;
    noise?: HeistEvent & { is: 'noise' };
    /** Another run's place at each tick. */
    ghost?: HeistCell[];
  }

  const { session, planner, viewport, noise, ghost }: Props = $props();
  const { plan } = $derived(viewport);
  const { scene, view } = $derived(session);
  const { sketch, aim, hint, mark, ahead } = $derived(planner);
  const { portrait } = $derived(player.current);

  const shown = $derived(ahead ?? view);
  const culprit = $derived(view.caught?.by);
  const witness = $derived(witnessOf(view));
  const taken = $derived(new Set(view.taken.map(String)));
  const triumph = triumphIn(() => session);

  function isUsed(tile: HeistTile, cell: HeistCell): boolean {
    if (tile === 'exit') return view.isExitOpen;
    return tile === 'hide' ? isSame(view.thief, cell) : taken.has(String(cell));
  }
</script>

<FloorPlan {plan} {isUsed}><Ground {plan} watch={shown.watch} rounds={scene} /></FloorPlan>
<div class="chalk">
  <Ink size={plan}>
    <Sight {viewport} watch={shown.watch} {culprit} />
    {#if noise}{#key noise}<Noise {plan} from={noise.from} rings={noise.rings} />{/key}{/if}
    {#if aim}<Aim {plan} {...aim} />{/if}
    {#if hint?.is === 'go'}
      <Route {plan} from={view.thief} cells={hint.cells} tone="advice" />
    {/if}
    {#if mark}
      <Marker square={plan.squareOf(mark.at)} colour="var(--gold)" />
      <g transform={placed(plan.squareOf(mark.at))}><Coin /></g>
    {/if}
    {#if sketch}
      <Route {plan} from={view.thief} cells={sketch.cells} danger={sketch.danger} />
    {:else if !session.isOver && hint?.is !== 'go'}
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
    {#if culprit}<circle
        transform={placed(plan.squareOf(victimOf(view)))}
        r="28"
        fill="none"
        stroke="var(--red)"
        stroke-width="5"
      />{/if}
  </Ink>
</div>

<!-- After a take-back, everyone is simply somewhere else. -->
{#key scene}
  {const rival = $derived(ghost?.[view.tick])}
  {#if rival}
    <Piece name="ghost" square={plan.squareOf(rival)}><g opacity="0.55"><Thief portrait={null} /></g></Piece>
  {/if}
  <Watchers {viewport} watch={view.watch} ahead={ahead?.watch} {culprit} setting={scene.look.setting} />
  {#if ahead && !sketch && !isSame(ahead.thief, view.thief)}
    <Piece name="thief-ahead" square={plan.squareOf(ahead.thief)} isFaint><Thief {portrait} /></Piece>
  {/if}
  <Piece name="thief" square={plan.squareOf(view.thief)}>
    <g class={['thief', { isGone: session.status.is === 'won' }]}>
      <Thief
        {portrait}
        haul={view.haul}
        keys={view.keys}
        pose={culprit ? 'caught' : view.isHidden ? 'peek' : 'sneak'}
        aloft={triumph.isOn ? scene.look.prize : undefined}
      />
    </g>
  </Piece>
{/key}

<style>
  /* A layer of its own, so that a tick does not repaint the building. */
  .chalk {
    position: absolute;
    inset: 0;
    will-change: translate;
  }
  .thief {
    transition: scale 150ms;
  }
  .isGone {
    scale: 0;
    transition-delay: 180ms;
  }
</style>
