<!-- @component The timer, the case of wires and the note. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BombEvent, LevelInfo } from '~/bindings';
  import { localise, t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { settings } from '~/state/settings.svelte';
  import { cue } from '~/sound';
  import Blast from './art/Blast.svelte';
  import Board from './Board.svelte';
  import { captionFor, type LastEvent } from './caption';
  import { Coach } from './coach.svelte';
  import { duoCaption } from './duo/caption';
  import { lessonFor } from './lesson';
  import Lid from './Lid.svelte';
  import Narrator from './Narrator.svelte';
  import Note from './Note.svelte';
  import { Pencil } from './pencil.svelte';
  import { subjects } from './reasons';
  import { soundEvent, sounds } from './sounds';
  import Sweat from './Sweat.svelte';
  import Timer from './Timer.svelte';

  interface Props {
    session: Session<'bomb'>;
    about: LevelInfo;
    /** Leaves out the timer, and puts the wires' room before the note's. */
    isShort: boolean;
  }

  const { session, about, isShort }: Props = $props();

  const JOLT = { translate: ['-7px 3px', '6px -4px', '-4px -2px', '3px 2px', '0 0'] };
  const { words, captions } = t.bomb;
  const pencil = new Pencil();
  const coach = untrack(() => new Coach(session, pencil));

  let board = $state<Board>();
  let box = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let lastEvent = $state<LastEvent>();

  const { scene, view, status } = $derived(session);
  const isTimed = $derived(view.secondsLeft !== null);
  const cutCount = $derived(view.cuts.filter((cut) => cut !== null).length);
  const isClosed = $derived(!session.isOver && (session.isWaiting || session.isPaused));
  const isLive = $derived(!isClosed && !session.isOver && !session.isReplay);
  const hasLie = $derived(scene.variety === 'liar');
  const isWordy = $derived(hasLie || scene.clues.some(({ condition }) => condition));
  const isLost = $derived(status.is === 'lost');
  const isLieExposed = $derived(view.lie !== undefined);
  const { step } = $derived(coach);
  const isHinting = $derived(step !== undefined);
  const lesson = $derived(
    isLive && !scene.casing && coach.stage === 'closed' ? lessonFor(about, cutCount, pencil) : undefined,
  );
  const lit = $derived.by(() => {
    if (step) return subjects(step.reason, scene);
    const forbidding = view.blunder?.line ?? undefined;
    return { lines: forbidding === undefined ? (lesson?.lines ?? []) : [forbidding], wires: [] };
  });
  const caption = $derived.by(() => {
    if (scene.casing) return duoCaption(session, about, lastEvent);
    if (session.isWaiting)
      return hasLie ? captions.closedLiar : captions.closed({ wires: scene.wires.length });
    if (!lesson) return captionFor(scene, view, lastEvent, about.tip && localise(about.tip));
    return captionFor(scene, view, lastEvent === 'cut' ? undefined : lastEvent, lesson.caption);
  });

  /** Goes through the reasoning, after a loss. */
  export function explain(): Promise<void> {
    return coach.open();
  }

  function open(withClock: boolean) {
    cue(sounds.open);
    if (withClock) session.begin();
    else void session.send('stop-clock');
  }

  function show(event: BombEvent) {
    soundEvent(event);
    if (event.is === 'second') return;
    lastEvent = event.is;
    if (event.is !== 'missed' && event.is !== 'snagged') coach.moveOn();
    if (event.is === 'cut') {
      pencil.write(event.wire, cutCount);
      board?.shout(words.cut, 'paper', event.at);
    } else if (event.is === 'snagged') {
      board?.shout(words.snagged, 'paper');
    } else if (event.is === 'sparked') {
      const seconds = isTimed && scene.strikes > 1 ? scene.penaltySeconds : 0;
      board?.shout(words.sparked({ seconds }), 'red', event.at);
      if (!settings.isCalm) box?.animate(JOLT, 260);
    }
  }

  // Only a first look, or a second go after an untimed one, needs the choice on the lid.
  $effect(() => {
    let wasTimed = untrack(() => isTimed);
    untrack(() => (session.tick > 0 || !isTimed) && session.begin());
    return session.onUpdate(({ events, isRedrawn }) => {
      if (isRedrawn) {
        lastEvent = undefined;
        coach.moveOn();
      } else events.forEach(show);
      if (isRedrawn && wasTimed) session.begin();
      wasTimed = isTimed;
    });
  });

  // The clock stands still while a hint is read. The run is assisted by then, so no record gains by it.
  $effect(() => (isHinting ? untrack(() => session.hold()) : undefined));

  $effect(() => (coach.stage === 'closed' ? undefined : navigation.onBack(() => coach.close())));

  $effect(() => void (isClosed && coach.close()));

  $effect(() => void (session.isShowingEnding = isLost && isHinting));

  $effect(() => void (isLieExposed && untrack(() => cue(sounds.stamp))));
</script>

<div class={['stage', { isShort, isWordy, hasLie, isCoaching: isHinting }]}>
  {#if !isShort}<Timer {scene} {view} isDefused={status.is === 'won'} />{/if}
  <div class="paper case" bind:this={box} bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0 && height > 0 && !isClosed}
      <Board
        bind:this={board}
        {scene}
        cuts={view.cuts}
        {width}
        {height}
        {pencil}
        {isLive}
        lesson={lesson?.cut}
        {step}
        lit={lit.wires}
        oninput={(input) => session.send(input)}
        ontap={() => (lastEvent = 'missed')}
      />
    {/if}
    {#if isClosed}<Lid onopen={session.isWaiting ? open : undefined} />{/if}
    {#if isLost && !session.isOutOfTime && !step}<Blast />{/if}
    {#if status.is === 'won'}<p class="title stamp" aria-hidden="true">{words.defused}</p>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="reading" tabindex="0">
    <div class="papers">
      <Sweat strikes={view.strikes} />
      {#if scene.casing}
        {const casing = $derived(scene.casing)}
        {#await import('./duo/Half.svelte') then { default: Half }}
          <Half {session} {about} {casing} {isClosed} marked={lit.lines} />
        {/await}
      {:else}
        <Note
          {scene}
          {view}
          {pencil}
          isSealed={isClosed}
          {isLive}
          marked={lit.lines}
          isExplained={isHinting || isLost}
          pointedAt={lesson?.tap}
        />
      {/if}
      <Narrator
        {scene}
        {coach}
        {caption}
        canHint={isLive}
        onretry={isLost ? () => session.restart() : undefined}
      />
    </div>
  </div>
</div>

<style>
  .stage {
    display: grid;
    grid-template:
      'timer' min(24vw, 13vh) 'case' minmax(0, 1fr) 'reading' fit-content(var(--reading, 42%))
      / minmax(0, 1fr);
    height: 100%;
  }
  .stage::before {
    position: fixed;
    inset: 0;
    z-index: -1;
    background: repeating-conic-gradient(at 50% 22%, #15131a38 0 9deg, transparent 0 18deg);
    content: '';
  }
  .case {
    position: relative;
    grid-area: case;
    overflow: hidden;
    border-radius: 10px;
    background: var(--halftone), #14544f;
  }
  .stamp {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 0.1em 0.4em;
    border: 5px solid var(--ink);
    background: var(--gold);
    box-shadow: 6px 6px 0 var(--ink);
    font-size: 11vmin;
    rotate: -8deg;
    translate: -50% -50%;
    animation: stamp 240ms ease-in;
  }
  .reading {
    display: grid;
    grid-area: reading;
    margin: 10px -4px -4px 0;
    padding: 0 4px 4px 0;
    overflow: hidden auto;
  }
  /* Margins centre them, so that their top can be scrolled to when they do not fit. */
  .papers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap, 8px);
    min-width: 0;
    margin-block: auto;
  }
  /* Such a note has fewer wires to trace, and more to read. */
  .isWordy {
    --reading: 48%;
    --wires: 265px;
  }
  .isCoaching {
    --reading: 54%;
    --wires: 240px;
  }
  .isCoaching .reading {
    scroll-padding-bottom: calc(5.5em + var(--touch));
  }
  .isShort {
    grid-template: 'case' minmax(0, 1fr) 'reading' fit-content(max(100% - var(--wires, 345px), 25%)) / minmax(
        0,
        1fr
      );
  }
  .isShort .reading {
    --clue-padding: 0.1em;
    font-size: min(0.875rem, 6vw);
  }
  /* From edge to edge, eight tags hang in one row. */
  @media (max-width: 385px) {
    .case {
      margin-inline: -10px -13px;
      border-radius: 0;
      box-shadow: none;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .reading {
      --clue-padding: 0.22em;
      --scrap-gap: 8px;
      font-size: 1.1rem;
    }
  }
  @media (orientation: landscape) {
    .stage {
      grid-template: 'timer reading' 19vh 'case reading' minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
      column-gap: 24px;
      max-width: 170vh;
      margin: 0 auto;
    }
    .reading {
      --flourishes: block;
      --clue-padding: 0.45em;
      --gap: 18px;
    }
  }
  @media (orientation: landscape) and (min-height: 850px) {
    .reading {
      --onlooker: block;
    }
  }
  @media (orientation: landscape) and (max-height: 560px) {
    .stage {
      grid-template: 'case timer' 17vh 'case reading' minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2.1fr);
      column-gap: 12px;
      max-width: none;
    }
    .isShort {
      grid-template: 'case reading' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.15fr);
    }
    /* The clock stands still, so a hint may have its room. */
    .isCoaching {
      grid-template-rows: 0 minmax(0, 1fr);
    }
    .isCoaching > :global([role='timer']) {
      display: none;
    }
    .isCoaching.isShort {
      grid-template-rows: minmax(0, 1fr);
    }
    .reading {
      --flourishes: none;
      --clue-padding: 0.12em;
      --gap: 7px;
      margin-top: 4px;
      font-size: 0.9rem;
    }
  }
  /* Beside a win's panel, only a note with a lie stamped on it is still worth the wires' room. */
  :global(.showsWin) .stage:not(.hasLie) {
    grid-template: 'case' minmax(0, 1fr) / minmax(0, 1fr);
  }
  :global(.showsWin) .stage:not(.hasLie) > :global(:not(.case)) {
    display: none;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.5;
    }
  }
</style>
