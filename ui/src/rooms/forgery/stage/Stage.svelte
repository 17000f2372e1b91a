<!-- @component The build in its spot-lit room. three.js loads only once WebGL is known to work. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gestures } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import { settings } from '~/state/settings.svelte';
  import type { Bench } from '../bench/bench.svelte';
  import { extent, plus, single, same, type Box } from '../model/grid';
  import type { Renderer } from './renderer';
  import { StageTouch } from './touch.svelte';
  import { View } from './view';

  /** With `coaches`, a ghost finger shows where to tap to follow the hint. */
  const props: { bench: Bench; coaches: boolean } = $props();
  const bench = untrack(() => props.bench);
  const { build, editor, camera } = bench;

  let [width, height] = $state([0, 0]);
  let renderer = $state.raw<Renderer>();
  let words = $state<SoundWords>();

  const view = $derived(new View(build.size, camera.pose, { width, height }));
  const touch = new StageTouch(editor, camera, () => view);
  const stretched = $derived(
    editor.draft && !same(editor.draft.from, editor.draft.to) ? editor.draft : undefined,
  );
  const above = ({ to }: Box, lift: number) => view.project(plus(to, [0.5, lift, 0.5]));

  function start(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('webgl2', {
      // The shaders smooth their own lines and ink hides the rest, so multisampling would buy little.
      antialias: false,
      alpha: false,
      // Otherwise WebKitGTK, when it paints on the CPU, shows the frame before the last: at first, black.
      preserveDrawingBuffer: true,
      powerPreference: 'low-power',
    });
    if (!context) return void (bench.hasStage = false);

    const leaving = new AbortController();
    const { signal } = leaving;
    async function load() {
      const { Renderer } = await import('./renderer');
      if (signal.aborted || !context || context.isContextLost()) return;
      const started = new Renderer(canvas, context, build);
      signal.addEventListener('abort', () => started.dispose());
      bench.photograph = () => started.photograph();
      renderer = started;
    }
    function lose(event: Event) {
      // Without this, the browser never gives the context back.
      event.preventDefault();
      bench.hasStage = false;
    }
    function regain() {
      bench.hasStage = true;
      if (renderer) renderer.redraw();
      else void load();
    }
    canvas.addEventListener('webglcontextlost', lose, { signal });
    canvas.addEventListener('webglcontextrestored', regain, { signal });
    // Otherwise each tap is dispatched again as four events of a mouse.
    canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
    load().catch(() => (bench.hasStage = false));
    return () => leaving.abort();
  }

  $effect(() => {
    if (width > 0 && height > 0) renderer?.look(view);
  });

  $effect(() => {
    const { previews, draft, hint, layer } = editor;
    renderer?.point({
      boxes: previews,
      mark: draft?.tool === 'erase' ? 'erase' : 'add',
      face: touch.face,
      hint: hint && { cell: hint.cell, mark: hint.tool === 'add' ? 'help' : 'erase' },
      layer: bench.showsLayers ? layer : undefined,
    });
  });

  $effect(() => {
    if (renderer) renderer.lively = !settings.isCalm;
  });

  // A word for every single block would soon wear thin, so only a fill gets one.
  $effect(() =>
    build.subscribe(({ box, fresh }) => {
      if (box && fresh && !same(box.from, box.to)) words?.shout(t.forgery.words.fill, above(box, 2));
    }),
  );
</script>

<div class={{ isLost: !bench.hasStage }} bind:clientWidth={width} bind:clientHeight={height}>
  <div role="img" aria-label={t.forgery.stage} aria-busy={!renderer}>
    <canvas {@attach start} {@attach gestures(touch.handlers)}></canvas>
  </div>
  {#if stretched}
    {const at = $derived(above(stretched, 1))}
    <output class="title" style:left="{at.x}px" style:top="{at.y}px">{extent(stretched).join(' × ')}</output>
  {/if}
  {#if props.coaches && editor.hint && renderer && !bench.showsLayers}
    <GhostFinger path={[above(single(editor.hint.cell), editor.hint.tool === 'add' ? 0 : 1)]} />
  {/if}
  <SoundWords bind:this={words} />
</div>

<style>
  div,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .isLost {
    visibility: hidden;
  }
  output {
    position: absolute;
    padding: 2px 8px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    color: var(--ink);
    white-space: nowrap;
    translate: -50% -3.2rem;
    pointer-events: none;
  }
</style>
