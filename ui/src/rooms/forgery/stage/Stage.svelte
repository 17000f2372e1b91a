<!-- @component The build in its spot-lit room. -->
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
  import { startRenderer } from './start';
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
    <canvas
      {@attach startRenderer(bench, build, (started) => (renderer = started))}
      {@attach gestures(touch.handlers)}
    ></canvas>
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
