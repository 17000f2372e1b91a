<!-- @component The stage and the layer editor side by side, and the keys that work on both. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { historyStep, isBoardKey } from '~/kit/keys';
  import { cue, cues } from '~/sound';
  import Elevations from '../flat/Elevations.svelte';
  import { STEPS } from '../flat/input';
  import LayerEditor from '../flat/LayerEditor.svelte';
  import Stage from '../stage/Stage.svelte';
  import { closestZoom } from '../stage/view';
  import type { Bench } from './bench.svelte';

  interface Props {
    bench: Bench;
    /** Whether a ghost finger follows the hint. */
    coaches?: boolean;
    /** More keys, by their lower-case names. */
    keys?: Record<string, () => unknown>;
    /** Drawn over the stage. */
    children?: Snippet;
  }

  const { bench, coaches = false, keys, children }: Props = $props();
  const { editor, camera, session } = $derived(bench);
  let layerEditor = $state<LayerEditor>();

  async function takeCursor() {
    bench.showsLayers = true;
    await tick();
    layerEditor?.focus();
  }

  function actionFor(event: KeyboardEvent) {
    const [name, step] = [event.key.toLowerCase(), historyStep(event)];
    if (event.altKey) return undefined;
    if (step) return () => session[step]();
    if (event.ctrlKey || event.metaKey) return undefined;
    if (STEPS[name]) return takeCursor;
    const actions: Props['keys'] = {
      a: () => (editor.tool = 'add'),
      e: () => (editor.tool = 'erase'),
      b: () => (editor.tool = 'paint'),
      l: () => (bench.showsLayers ? (bench.showsLayers = false) : takeCursor()),
      ',': () => camera.turn(1),
      '.': () => camera.turn(-1),
      '+': () => camera.stepZoom(closestZoom(bench.build.size)),
      '0': () => camera.goHome(),
      ...keys,
    };
    return actions[name];
  }

  function onkeydown(event: KeyboardEvent) {
    const action = isBoardKey(event) && !bench.isTouring && actionFor(event);
    if (!action) return;
    event.preventDefault();
    cue(cues.press);
    action();
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <div class={['panels', { isSplit: bench.showsLayers }]}>
    <div class="room">
      <Stage {bench} {coaches} />
      {#if !bench.hasStage}<Elevations {editor} />{/if}
      {@render children?.()}
    </div>
    {#if bench.showsLayers}<LayerEditor {editor} {coaches} bind:this={layerEditor} />{/if}
  </div>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .panels {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 3px;
    height: 100%;
    background: var(--ink);
  }
  .isSplit {
    grid-template-rows: minmax(0, 1fr) clamp(172px, 55cqh, 88cqw);
  }
  @container (orientation: landscape) and (width > 440px) {
    .isSplit {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(118cqh, 47cqw);
    }
  }
  .room {
    position: relative;
    overflow: hidden;
    background: var(--halftone), var(--night);
    container-type: size;
  }
</style>
