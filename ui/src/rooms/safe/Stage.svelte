<!-- @component The safe and its caption: passes keys to the input, and shows and sounds what the lock does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SafeEvent } from '~/bindings';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import { isPlainKey } from '~/kit/keys';
  import { t } from '~/messages';
  import type { Session } from '~/play/session.svelte';
  import Cabinet from './art/Cabinet.svelte';
  import { captionFor, slipAfter, type Slip } from './coach';
  import Cutaway from './Cutaway.svelte';
  import Dial from './Dial.svelte';
  import Gauge from './Gauge.svelte';
  import Graph from './Graph.svelte';
  import { Input } from './input.svelte';
  import Handle from './Handle.svelte';
  import { keyed } from './motion';
  import Plate from './Plate.svelte';
  import { soundEvent } from './sounds';

  const { session, tip }: { session: Session<'safe'>; tip: string | null } = $props();

  /** Time for the door to swing and the loot to be admired. */
  const OPENING_MS = 2400;
  const PANELS = { cutaway: Cutaway, stethoscope: Gauge, graph: Graph };

  const input = untrack(() => new Input(session));
  const scene = $derived(session.scene);
  const view = $derived(session.view);
  const isOpen = $derived(session.status.is === 'won');
  const Panel = $derived(PANELS[scene.aid]);
  /** A ghost finger leads the way on the simplest locks. */
  const teaches = $derived(scene.aid === 'cutaway' && scene.wheels === 2 && input.isFree);

  let dial = $state<Dial>();
  let slip = $state.raw<Slip>();

  function show(event: SafeEvent) {
    const { words } = t.safe;
    soundEvent(event);
    slip = slipAfter(event, session.view, slip);
    if (event.is === 'click') dial?.shout(event.due ? words.click : words.tick, event.due ? 'gold' : 'paper');
    else if (event.is === 'picked-up') dial?.shout(words.pickedUp, 'teal');
    else if (event.is === 'opened') dial?.shout(words.opened, 'gold');
    else dial?.shout(words[event.is], event.is === 'tock' ? 'paper' : 'red');
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isPlainKey(event)) return;
    const motion = keyed(event.key);
    if (!motion && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (event.repeat) return;
    if (!motion) return input.pull();
    // Otherwise Enter would press whichever button had the focus.
    dial?.focus();
    input.setGoing(motion);
  }

  function onkeyup(event: KeyboardEvent) {
    const motion = keyed(event.key);
    if (motion) input.stop(motion);
  }

  $effect(() => input.listen());
  $effect(() =>
    session.onUpdate(({ events, isRedrawn }) => {
      if (isRedrawn) slip = undefined;
      else events.forEach(show);
    }),
  );
  $effect(() => {
    if (!isOpen) return;
    const reveal = () => (session.isShowingEnding = false);
    session.isShowingEnding = true;
    const timer = setTimeout(reveal, OPENING_MS);
    return () => (clearTimeout(timer), reveal());
  });
</script>

<svelte:window {onkeydown} {onkeyup} onblur={() => input.setGoing()} />

<BoardLayout
  caption={isOpen ? t.safe.captions.opened({ loot: scene.loot }) : captionFor(scene, view, tip, slip)}
>
  <Cabinet aid={scene.aid} loot={scene.loot} {isOpen} failedPulls={scene.pulls - view.pullsLeft}>
    {#snippet panel()}<Panel {scene} {view} />{/snippet}
    {#snippet lock()}<Dial bind:this={dial} {scene} {view} {input} {teaches} />{/snippet}
    {#snippet plate()}<Plate {scene} travel={view.travel} />{/snippet}
    {#snippet handle()}
      <Handle
        pulls={scene.pulls}
        pullsLeft={view.pullsLeft}
        isReady={view.set === scene.wheels}
        {isOpen}
        {teaches}
        onpull={input.isFree ? () => input.pull() : undefined}
      />
    {/snippet}
  </Cabinet>
</BoardLayout>
