<!-- @component A counted or glass level: the stage, the open layer, the tools and the win's reveal. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { LevelInfo } from '~/bindings';
  import BoardLayout from '~/kit/BoardLayout.svelte';
  import { historyStep, isBoardKey } from '~/kit/keys';
  import type { Session } from '~/play/session.svelte';
  import { cue, cues } from '~/sound';
  import DesignStill from '../DesignStill.svelte';
  import { Coach } from './coach.svelte';
  import { Controls } from './controls.svelte';
  import Flat from './Flat.svelte';
  import Key from './Key.svelte';
  import Plaque from './Plaque.svelte';
  import { Reveal } from './reveal.svelte';
  import { TINTS } from './sheet.svelte';
  import Slicer from './Slicer.svelte';
  import Solid from './Solid.svelte';
  import Tools from './Tools.svelte';

  /** The flat view takes room for cells of this many pixels before the stage gets any. */
  const GOOD_CELL = 46;
  /** It makes do with these, if that leaves room for a stage. */
  const LEAST_CELL = 37;
  /** A stage with less height than this shows nothing worth its room. */
  const LEAST_STAGE = 104;
  /** About what the key and the slicer take. */
  const BARS = 80;

  const props: { session: Session<'shadow'>; about: LevelInfo; isInJob: boolean } = $props();
  const { session, about, isInJob } = untrack(() => props);

  export const controls = new Controls(session);
  const coach = new Coach(controls, about, isInJob);
  const reveal = new Reveal(controls);
  const { sheet } = controls;
  let flat = $state<Flat>();
  let [width, height] = $state([0, 0]);

  const isWide = $derived(width > height * 1.15);
  /** The flat view's height, or its width beside the stage. It suits every way of slicing, so nothing jumps. */
  const flatSize = $derived.by(() => {
    const [x, y, z] = sheet.size;
    const [columns, rows] = [Math.max(x, z) + 1.4, Math.max(y, z) + 1.4];
    if (isWide) return controls.hasStage ? `${Math.min((columns * height) / rows, width * 0.56)}px` : '58%';
    const wanted = Math.min(width / columns, Math.max(GOOD_CELL, (height - BARS) / 2 / rows)) * rows;
    const spare = height - BARS - LEAST_STAGE;
    return controls.hasStage && spare >= Math.min(wanted, LEAST_CELL * rows)
      ? `${Math.min(wanted, spare)}px`
      : undefined;
  });

  async function takeCursor() {
    controls.showsFlat = true;
    await tick();
    flat?.focus();
  }

  function actionFor(event: KeyboardEvent) {
    const [name, step] = [event.key.toLowerCase(), historyStep(event)];
    if (event.altKey || sheet.figure) return undefined;
    if (step) return () => session[step]();
    if (event.ctrlKey || event.metaKey) return undefined;
    if (name.startsWith('arrow')) return takeCursor;
    const tint = TINTS[Number(name) - 1];
    if (tint) return () => (controls.tint = tint);
    const actions: Record<string, () => unknown> = {
      w: () => controls.open(controls.layer + 1),
      s: () => controls.open(controls.layer - 1),
      v: () => controls.turn(),
      l: () => (controls.showsFlat ? (controls.showsFlat = false) : takeCursor()),
      e: () => (controls.isMarking = false),
      m: () => (controls.isMarking = true),
      0: () => controls.send({ is: 'clear-zeros' }),
      h: () => event.repeat || coach.press(),
    };
    return actions[name];
  }

  function onkeydown(event: KeyboardEvent) {
    reveal.skip();
    const action = isBoardKey(event) && actionFor(event);
    if (!action) return;
    event.preventDefault();
    cue(cues.press);
    action();
  }
</script>

<svelte:window {onkeydown} onpointerdowncapture={() => reveal.skip()} />

{#snippet tools()}<Tools {controls} {coach} />{/snippet}

<BoardLayout
  caption={controls.isLocked ? null : coach.caption}
  controls={controls.isLocked ? undefined : tools}
>
  <div
    class={['panels', { isWide, isSplit: controls.showsFlat, isWon: sheet.figure }]}
    style:--flat={flatSize ?? 'minmax(0, 1fr)'}
    style:--stage={flatSize ? 'minmax(0, 1fr)' : '0'}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    <div class="room">
      <Solid {controls} {coach} {reveal} />
      {#if sheet.figure && !controls.hasStage}<div class="still">
          <DesignStill design={sheet.figure.design} />
        </div>{/if}
    </div>
    {#if sheet.figure}
      <Plaque figure={sheet.figure} isShown={reveal.swept === 1} />
    {:else}
      {#if controls.showsFlat}<Flat {controls} {coach} bind:this={flat} />{/if}
      <Key isGlass={sheet.isGlass} />
      <Slicer {controls} />
    {/if}
  </div>
</BoardLayout>

<style>
  .panels {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'room' minmax(0, 1fr) 'key' auto 'slicer' auto / minmax(0, 1fr);
  }
  .isSplit {
    grid-template: 'room' var(--stage) 'flat' var(--flat) 'key' auto 'slicer' auto / minmax(0, 1fr);
  }
  .isSplit.isWide {
    grid-template: 'room flat' minmax(0, 1fr) 'key flat' auto 'slicer flat' auto / minmax(0, 1fr) var(--flat);
  }
  .isWon {
    grid-template: 'room' minmax(0, 1fr) 'plaque' auto / minmax(0, 1fr);
    background: var(--halftone), var(--night-dark);
  }
  .room {
    position: relative;
    grid-area: room;
    overflow: hidden;
    background: var(--halftone), var(--night);
    box-shadow: 0 0 0 3px var(--ink);
    isolation: isolate;
  }
  .still {
    position: absolute;
    inset: 8% 8% 12%;
  }
</style>
