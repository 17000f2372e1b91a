<!-- @component A lock with clues: the room, a slate for each wheel, and the time lock. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SafeInput } from '~/bindings';
  import { sentences, t } from '~/messages';
  import { wayOf, wheelCaption } from '../coach';
  import type { BoardProps } from '../props';
  import Stage from '../Stage.svelte';
  import Office from './Office.svelte';
  import Slates from './Slates.svelte';
  import TimeLock from './TimeLock.svelte';
  import WheelCard from './WheelCard.svelte';
  import { hintText, twoDigits } from './words';

  const { session, tip, hints, isLesson, isCoached }: BoardProps = $props();
  const { scene, view } = $derived(session);
  const { captions } = t.safeClues;

  /** The clue that is held up, and the wheel whose card is open. */
  let shown = $state(untrack(() => (isLesson ? undefined : 0)));
  let opened = $state<number>();

  const notes = $derived(view.notes ?? []);
  const holesLeft = $derived((scene.room?.holes ?? 0) - notes.filter((note) => note.isDrilled).length);
  const isFree = $derived(!session.isReplay && !session.isOver);
  const step = $derived(isFree ? hints.step : undefined);
  const marked = $derived(step?.is === 'deduce' ? step.clues : []);
  const mustLook = $derived(isLesson && marked.length > 0 && !marked.some((clue) => clue === shown));
  const markedWheel = $derived(
    !mustLook && (step?.is === 'deduce' || step?.is === 'drill') ? step.wheel : undefined,
  );
  const dictates = $derived(isCoached && !step && notes.every((note) => note.pencil !== null));
  /** It changes whenever the next step of the reasoning may. */
  const knowledge = $derived(notes.map((note) => [note.pencil, note.isDrilled, note.unheard === 0]).join());

  function caption(): string {
    if (mustLook) return captions.look;
    if (step) {
      const then = step.is === 'deduce' ? captions.thenPencil : step.is === 'drill' && captions.thenDrill;
      return sentences(hintText(step, hints.showsNumber), isLesson && then);
    }
    if (!dictates || !isFree) return tip ?? captions.offer;
    if (!view.advice) return captions.ready;
    const { wheel, reach, clockwise } = view.advice;
    if (reach > 0 || clockwise !== view.clockwise) return wheelCaption(scene, view);
    return captions.stopOn({ wheel: wheel + 1, number: twoDigits(notes[wheel]?.pencil ?? 0) });
  }

  /** The clock need not run for a note, since time does not count here. */
  function send(input: SafeInput) {
    opened = undefined;
    void session.offer(input);
  }

  $effect(() => {
    void knowledge;
    untrack(() => isLesson && isFree && void hints.fetchStep(session, true));
    return () => hints.dropStep();
  });
  $effect(() => {
    if (!isLesson && marked.length > 0) shown = marked[0];
  });
</script>

<Stage {session} {caption} way={dictates ? wayOf(view) : Number(step?.is === 'listen')} hasGhost={isLesson}>
  {#snippet surroundings()}
    <Office clues={scene.room?.clues ?? []} {marked} hasGhost={mustLook} bind:shown />
  {/snippet}
  {#snippet panel()}
    <Slates
      {scene}
      {view}
      marked={markedWheel}
      hasGhost={isLesson && opened === undefined}
      onopen={isFree ? (wheel) => (opened = wheel) : undefined}
    />
  {/snippet}
  {#snippet plate()}<TimeLock {scene} travel={view.travel} {holesLeft} />{/snippet}
</Stage>

{#if opened !== undefined && isFree}
  {const wheel = $derived(opened)}
  {const note = $derived(notes[wheel])}
  {#if note}
    <WheelCard
      {wheel}
      {note}
      {holesLeft}
      mayDrill={!isLesson || (step?.is === 'drill' && step.wheel === wheel)}
      ondrill={() => send({ drill: wheel })}
      onpencil={(number) => send({ pencil: { wheel, number } })}
      onclose={() => (opened = undefined)}
    />
  {/if}
{/if}
