<!-- @component Loads one route's screen and brings it in as a new panel. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Hideout from './hideout/Hideout.svelte';
  import { cue, cues } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { ONLINE_ROOMS, type RoomProps } from '~/state/rooms';
  import { loadGame, loadRoom } from './rooms';

  const props: RoomProps = $props();
  // Fixed, so that a screen on its way out never sees the next one's route.
  const route = untrack(() => props.route);
  // A stage of a job leads back to the job, not on to the room's next level.
  const onwon = route.play?.to === 'play' && route.play.stage ? () => navigation.leave() : undefined;

  // The first screen has no other to sweep away.
  const sweeps = untrack(() => navigation.hasMoved);
  if (sweeps) untrack(() => cue(cues.page));
</script>

<div class={{ sweeps }}>
  {#if route.room === 'hideout'}
    <Hideout />
  {:else if online.isLocked && ONLINE_ROOMS.includes(route.room)}
    <Loaded load={() => import('./Closed.svelte')}>
      {#snippet children({ default: Closed })}<Closed />{/snippet}
    </Loaded>
  {:else if route.play}
    {const source = $derived(route.play)}
    <Loaded load={() => loadGame(route.room)}>
      {#snippet children(Game)}<Game {source} {onwon} />{/snippet}
    </Loaded>
  {:else}
    <Loaded load={() => loadRoom(route.room)}>
      {#snippet children(Room)}<Room {route} />{/snippet}
    </Loaded>
  {/if}
</div>

<style>
  div {
    height: 100%;
  }
  /* A gutter sweeps across. The room itself stays put, so that it can be measured and touched at once. */
  .sweeps::after {
    position: fixed;
    inset: 0 -30vh;
    z-index: 5;
    visibility: hidden;
    border-left: 10px solid var(--paper);
    background: var(--night-dark);
    content: '';
    pointer-events: none;
    transform: skewX(-12deg);
    animation: sweep 280ms ease-in;
  }
  @keyframes sweep {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      translate: 100% 0;
    }
  }
</style>
