<!-- @component The safe and its caption: passes keys to the input, and shows and sounds what the lock does. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { SafeEvent } from '~/bindings';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import { isPlainKey } from '~/kit/keys';
  import { t } from '~/messages';
  import { stageInPlay } from '~/play/stage';
  import type { Session } from '~/play/session.svelte';
  import Cabinet from './art/Cabinet.svelte';
  import { paintOf } from './art/paints';
  import { slipAfter, type Slip } from './coach';
  import Dial from './Dial.svelte';
  import { Input } from './input.svelte';
  import Handle from './Handle.svelte';
  import Note from './Note.svelte';
  import { keyed } from './motion';
  import { openedLine } from './opened';
  import { soundEvent } from './sounds';
  import { varietyOf } from './variety';

  interface Props {
    session: Session<'safe'>;
    caption: (slip?: Slip) => string;
    /** The way that arrows say to turn: 1 for clockwise, -1 for the other, and 0 for no arrows. */
    way: number;
    /** Whether a ghost finger shows that turn, and the pull. */
    hasGhost: boolean;
    panel: Snippet;
    plate: Snippet;
    /** What else there is in the room. It goes above the safe, or beside it. */
    surroundings?: Snippet;
  }

  const { session, caption, way, hasGhost, panel, plate, surroundings }: Props = $props();

  const input = untrack(() => new Input(session));
  const scene = $derived(session.scene);
  const view = $derived(session.view);
  const isOpen = $derived(session.status.is === 'won');
  const teaches = $derived(hasGhost && input.isFree);

  const stage = stageInPlay();
  const line = $derived.by(() => {
    if (isOpen) return openedLine(scene.loot, stage);
    const needsNote = scene.noted !== undefined && !scene.room && view.advice?.wheel === 0 && !session.isOver;
    return needsNote ? t.safe.captions.worn : caption(slip);
  });

  let dial = $state<Dial>();
  let slip = $state.raw<Slip>();

  function show(event: SafeEvent) {
    const { words } = t.safe;
    soundEvent(event);
    slip = slipAfter(event, session.view, slip);
    if (event.is === 'click') dial?.shout(event.due ? words.click : words.tick, event.due ? 'gold' : 'paper');
    else if (event.is === 'picked-up') dial?.shout(words.pickedUp, 'teal');
    else if (event.is === 'opened') dial?.shout(words.opened, 'gold');
    else if (event.is === 'tock') dial?.shout(words.tock, 'paper');
    else if (event.is === 'overshot' || event.is === 'rattle') dial?.shout(words[event.is], 'red');
    else if (event.is === 'drilled') dial?.shout(words.drilled, 'teal');
    else if (event.is === 'notch') dial?.shout(words.notch({ number: event.number }), 'paper');
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isPlainKey(event)) return;
    const motion = keyed(event.key, event.shiftKey);
    if (!motion && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (event.repeat) return;
    if (!motion) return input.pull();
    // Otherwise Enter would press whichever button had the focus.
    dial?.focus();
    input.setGoing(motion);
  }

  function onkeyup(event: KeyboardEvent) {
    // Shift may have come up first.
    for (const motion of [keyed(event.key, false), keyed(event.key, true)]) if (motion) input.stop(motion);
  }

  $effect(() => input.listen());
  $effect(() =>
    session.onUpdate(({ events, isRedrawn }) => {
      if (isRedrawn) slip = undefined;
      else events.forEach(show);
    }),
  );
</script>

<svelte:window {onkeydown} {onkeyup} onblur={() => input.setGoing()} />

<BoardLayout caption={line}>
  <div class={['room', { isShared: surroundings }]}>
    {#if surroundings}<div class="surroundings">{@render surroundings()}</div>{/if}
    <div>
      <Cabinet
        paint={paintOf(scene.aid, varietyOf(scene))}
        loot={scene.loot}
        isSquat={!!surroundings}
        failedPulls={scene.pulls - view.pullsLeft}
        {isOpen}
        {panel}
        {plate}
      >
        {#snippet lock()}<Dial
            bind:this={dial}
            {scene}
            {view}
            {input}
            {way}
            {teaches}
          />{#if scene.noted !== undefined}<Note number={scene.noted} />{/if}{/snippet}
        {#snippet handle()}
          <Handle
            pullsLeft={view.pullsLeft}
            isReady={view.set === scene.wheels}
            {isOpen}
            {teaches}
            onpull={input.isFree ? () => input.pull() : undefined}
          />
        {/snippet}
      </Cabinet>
    </div>
  </div>
</BoardLayout>

<style>
  .room {
    position: absolute;
    inset: 0;
    display: grid;
  }
  .room > div {
    position: relative;
  }
  .isShared {
    grid-template: max(29%, min(142px, 40%)) minmax(0, 1fr) / minmax(0, 1fr);
  }
  .surroundings {
    container: surroundings / size;
    overflow: hidden;
    box-shadow: 0 0 0 3px var(--ink);
    z-index: 1;
  }
  @media (orientation: landscape) {
    .isShared {
      grid-template: minmax(0, 1fr) / 36% minmax(0, 1fr);
    }
  }
</style>
