<!-- @component The street, the coat and the haul. A drag anywhere on them moves the item. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LevelInfo, PickpocketEvent } from '~/bindings';
  import { gestures, type Finger } from '~/gestures';
  import Caption from '~/kit/Caption.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import { cue } from '~/sound';
  import Board from './Board.svelte';
  import { captionFor } from './caption';
  import { Input } from './input.svelte';
  import Haul from './Haul.svelte';
  import { lessonFor } from './lesson';
  import Stake from './Stake.svelte';
  import StreetView from './StreetView.svelte';
  import { grip, soundEvent, soundStreet, type Mistake } from './sounds';
  import Tools from './Tools.svelte';

  const { session, about }: { session: Session<'pickpocket'>; about: LevelInfo } = $props();

  /** How many ticks a mistake shows on the coat, and in the caption. */
  const SHOWN = { coat: 24, caption: 150 };
  /** In pixels. A wider contact is a palm, and no tap on the shoulder. */
  const WIDEST_FINGER = 70;

  const input = $derived.by(() => {
    const current = session;
    return untrack(() => new Input(current));
  });
  const { scene, view } = $derived(session);
  const pocket = $derived(scene.pockets[view.pocket]);
  const things = $derived(input.things);
  const lesson = $derived(pocket && input.isFree ? lessonFor(about, view, pocket, things) : undefined);

  let board = $state<Board>();
  let finger = $state.raw<Finger>();
  let lastMistake = $state.raw<{ event: PickpocketEvent & { is: Mistake }; tick: number }>();

  const mistakeWithin = (ticks: number) =>
    lastMistake && session.tick - lastMistake.tick < ticks ? lastMistake.event : undefined;

  function show(event: PickpocketEvent) {
    soundEvent(event, scene.mark);
    if (event.is === 'lifted') {
      board?.cheer(event.pocket);
      lastMistake = undefined;
    } else if (event.is === 'cornered' || event.is === 'tapped') {
      board?.announce(t.pickpocket.words[event.is]);
    } else if (event.is !== 'gaze') {
      board?.scold(t.pickpocket.words[event.is]);
      lastMistake = { event, tick: session.tick };
    }
  }

  $effect(() => input.listen());
  $effect(() => {
    let before = untrack(() => view);
    return session.onUpdate(({ events, isRedrawn }) => {
      if (isRedrawn) lastMistake = undefined;
      else events.forEach(show);
      soundStreet(before, session.view);
      before = session.view;
    });
  });

  /** One finger leads. A second taps the shoulder, or takes over by touching the thing that is not in hand. */
  function press(at: Finger) {
    const takesOther = view.balance && board?.isOnResting(at);
    if (takesOther || (finger && view.street && at.size < WIDEST_FINGER)) input.useOtherHand();
    if (finger && !takesOther) return;
    finger = at;
    cue(grip);
  }

  function lift({ id }: Finger) {
    if (id === finger?.id) finger = undefined;
  }

  const drags = gestures(
    {
      press,
      drag(at, delta) {
        if (at.id !== finger?.id) return;
        finger = at;
        if (board) input.move(board.toCoat(delta));
      },
      release: lift,
      cancel: lift,
    },
    // While the player chooses, a touch is for the buttons.
    { slop: 0, separateFingers: true, ignores: () => !input.isFree },
  );
</script>

<svelte:window
  onkeydown={(event) => input.keyDown(event)}
  onkeyup={(event) => input.keyUp(event)}
  onblur={() => input.releaseKeys()}
/>

{#if pocket}
  <div class="stage" data-phase={view.phase} data-gaze={view.gaze} {@attach drags}>
    <StreetView {scene} {view} />
    {#if view.stake && !session.isReplay}<Stake {scene} {view} stake={view.stake} />{/if}
    <Board
      bind:this={board}
      {scene}
      {view}
      {pocket}
      {things}
      finger={input.isFree ? finger : undefined}
      mistake={mistakeWithin(SHOWN.coat)}
      gesture={lesson?.gesture}
    />
    <div class="controls in-play">
      <Caption live>{captionFor(view, pocket, about, mistakeWithin(SHOWN.caption)?.is, lesson)}</Caption>
      {#if input.isFree && (view.street || view.balance)}<Tools {view} {pocket} {input} />{:else}
        <Haul
          {scene}
          {view}
          onchoose={session.isReplay ? undefined : (choice) => session.send(choice)}
        />{/if}
    </div>
  </div>
{/if}

<style>
  .stage {
    position: relative;
    display: grid;
    grid-template: 'street' minmax(0, 1fr) 'board' minmax(0, 2.25fr) 'controls' auto / minmax(0, 1fr);
    gap: 10px;
    height: 100%;
    cursor: grab;
  }
  .controls {
    display: grid;
    grid-area: controls;
    /* Room for the longest caption at any text size, so that the coat never jumps under the finger. */
    grid-template: minmax(max(3.5em, 7.5em - 64px), auto) minmax(calc(var(--touch) + 4px), auto) / minmax(
        0,
        1fr
      );
    place-items: center;
    gap: 6px;
    font-size: min(1rem, 3.5vh);
  }
  @media (orientation: landscape) {
    .stage {
      grid-template:
        'street board' minmax(0, 1fr) 'controls board' auto / minmax(min(16rem, 60%), 2fr)
        minmax(0, 3fr);
      column-gap: 14px;
    }
    .controls {
      grid-template-rows: minmax(3.5em, auto) minmax(calc(var(--touch) + 4px), auto);
      /* Any larger, and the caption would squeeze out the mark's face. */
      font-size: min(1rem, 5.5vh);
    }
  }
</style>
