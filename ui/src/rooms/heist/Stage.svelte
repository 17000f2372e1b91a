<!-- @component The board with its caption and controls, and the sound and fury of what happens on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HeistEvent, HeistGhost, HeistView, LevelInfo } from '~/bindings';
  import type { Point } from '~/gestures';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import { later } from '~/kit/later';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { cue, cues } from '~/sound';
  import Board from './Board.svelte';
  import { captionFor } from './caption';
  import { victimOf, witnessOf } from './capture';
  import { pressKey, touchControls } from './controls';
  import Controls from './Controls.svelte';
  import GetawayClock from './GetawayClock.svelte';
  import Scene from './Scene.svelte';
  import { Planner } from './planner.svelte';
  import { reactionsTo } from './reactions';
  import Searching from './Searching.svelte';
  import TimeStopped from './TimeStopped.svelte';
  import Tutorial from './Tutorial.svelte';
  import { Viewport } from './viewport.svelte';
  import { followThieves } from './walks.svelte';
  import { LAYERS } from './watchers';

  const props: { session: Session<'heist'>; about: LevelInfo } = $props();
  const { session, about } = untrack(() => props);

  const NOISE_MS = 1700;
  const REFUSAL_MS = 3500;

  const viewport = new Viewport(() => session.scene.tiles);
  const planner = new Planner(session);
  planner.start();
  const walks = followThieves(() => session.view);
  const handlers = session.isReplay
    ? { drag: (_: Point, by: Point) => viewport.pan(by) }
    : touchControls(session, planner, viewport);

  let board = $state<Board>();
  let words = $state<SoundWords>();
  let ghost = $state.raw<HeistGhost>();
  let noise = $state.raw<HeistEvent & { is: 'noise' }>();
  let refusal = $state.raw<{ why: string }>();

  /** What to keep in view. A drawing finger moves the map by itself. */
  const subject = $derived(planner.sketch?.end ?? victimOf(session.view));
  const subjectName = $derived(String(subject));
  const getaway = $derived((planner.ahead ?? session.view).getaway);
  const hint = $derived(planner.hints.shown);
  const witness = $derived(witnessOf(session.view));
  const witnessName = $derived(String(witness));

  function show(events: HeistEvent[], before: HeistView) {
    const { scene, view: now } = session;
    noise = events.find((event) => event.is === 'noise') ?? noise;
    for (const { sound, word, tone, at = now.thief } of reactionsTo(events, { scene, before, now })) {
      if (sound) cue(sound);
      if (word) words?.shout(word, viewport.pixelsOf(at), tone);
    }
  }

  $effect(() => {
    let before = untrack(() => session.view);
    return session.onUpdate((update) => {
      if (update.isRedrawn) noise = refusal = undefined;
      else show(update.events, before);
      if (update.events.some((event) => event.is === 'swapped')) refusal = undefined;
      before = session.view;
      if (!update.refusal) return;
      cue(cues.refuse);
      refusal = { why: update.refusal };
    });
  });

  $effect(() => noise && later(NOISE_MS, () => (noise = undefined)));
  $effect(() => refusal && later(REFUSAL_MS, () => (refusal = undefined)));

  $effect(() => {
    void [subjectName, witnessName, viewport.width, viewport.height];
    return untrack(() => {
      if (witness) return viewport.frame(subject, witness);
      if (!planner.isTouching) viewport.reveal(subject);
    });
  });

  // Drawing never changes the caption, as a longer one would move the map under the finger.
  let caption = $state('');
  $effect.pre(() => {
    if (!planner.sketch) caption = refusal?.why ?? captionFor(session, planner, about);
  });

  $effect(() => (planner.isPlanning ? navigation.onBack(() => planner.cancel()) : undefined));

  // On a large map, a hint's flag may be out of sight.
  const flag = $derived(hint && 'leg' in hint ? hint.leg.waypoint : undefined);
  $effect(() => flag && untrack(() => (viewport.isClose ? viewport.frame(subject, flag) : undefined)));

  function onkeydown(event: KeyboardEvent) {
    if (session.isReplay || !pressKey(event, session, planner, viewport)) return;
    event.preventDefault();
    board?.focus();
  }
</script>

<svelte:window {onkeydown} />

<div
  class="stage"
  data-tick={session.tick}
  data-thief={session.view.thief}
  data-still={planner.stopsTime || session.isWaiting}
>
  <BoardLayout {caption}>
    <Board bind:this={board} {viewport} setting={session.scene.look.setting} {handlers} label={t.heist.board}>
      <Scene {session} {planner} {viewport} {noise} {ghost} {walks} />
      {#snippet overlay()}
        <div class="overlay">
          {#each LAYERS as { Overlay }, layer (layer)}<Overlay
              watch={(planner.ahead ?? session.view).watch}
              isStill={planner.stopsTime || session.isOver || session.isPaused}
            />{/each}
          {#if getaway}<GetawayClock {...getaway} />{/if}
          {#if planner.stopsTime}<TimeStopped
              ticksAhead={planner.ticksAhead}
              doom={planner.doom}
              isOutOfTime={planner.ahead?.caught?.by.kind === 'alarm'}
            />{/if}
          {#if about.number === 1 && !about.stars[0] && !session.isReplay}<Tutorial
              {session}
              {planner}
              {viewport}
            />{/if}
          {#if hint?.is === 'searching' && hint.isSlow}<Searching />{/if}
          <SoundWords bind:this={words} />
        </div>
      {/snippet}
    </Board>
    {#snippet controls()}<Controls
        {session}
        {planner}
        {viewport}
        {about}
        onghost={(run) => (ghost = run)}
      />{/snippet}
  </BoardLayout>
</div>

<style>
  .stage {
    height: 100%;
  }
  .overlay {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
</style>
