<!-- @component The block in its room, cut open at the open layer, with the clues on its faces and on the walls. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gestures } from '~/gestures';
  import { isPlainKey } from '~/kit/keys';
  import { t } from '~/messages';
  import { Build } from '../model/build.svelte';
  import { plus, single, whole } from '../model/grid';
  import { Camera } from '../stage/camera.svelte';
  import type { Renderer } from '../stage/renderer';
  import { startRenderer } from '../stage/start';
  import { View } from '../stage/view';
  import Chips from './Chips.svelte';
  import type { Coach } from './coach.svelte';
  import type { Decals } from './decals';
  import type { Controls } from './controls.svelte';
  import { holds, layerBox } from './lines';
  import type { Reveal } from './reveal.svelte';
  import { blocksOf, dressBlocks, dressLayer, dressWalls, glyphsOf, throwColours } from './scenery';
  import { SHOWCASE, homeOf, solidGestures } from './solid-input';

  /** Shade would hide the clues, and dull the figure's colours. */
  const GLARE = 0.4;

  const props: { controls: Controls; coach: Coach; reveal: Reveal } = $props();
  const { controls, coach, reveal } = untrack(() => props);
  const { sheet } = controls;
  const { size, isGlass } = sheet;
  const camera = new Camera();
  const build = new Build();
  build.show(controls.session.scene);

  let [width, height] = $state([0, 0]);
  let stage = $state.raw<{ renderer: Renderer; onPlinth: Decals; onWalls: Decals }>();

  const isSeen = $derived(width > 0 && height > 0);
  const isWon = $derived(sheet.figure !== undefined);
  const view = $derived(new View(size, camera.pose, { width, height }));
  const quarter = $derived(Math.round(camera.pose.yaw / (Math.PI / 2) - 0.2));
  const layer = $derived(layerBox(size, controls.plane.axis, controls.layer));
  const shown = $derived(isWon || isGlass ? whole(size) : { ...whole(size), to: layer.to });
  const grid = $derived(blocksOf(sheet, shown, reveal.swept));

  async function dress(renderer: Renderer, signal: AbortSignal) {
    const font = getComputedStyle(document.body).fontFamily;
    const [{ Atlas, Decals }] = await Promise.all([
      import('./decals'),
      document.fonts.load(`700 1em ${font}`),
    ]);
    if (signal.aborted) return;
    const atlas = new Atlas(glyphsOf(sheet), font);
    signal.addEventListener('abort', () => atlas.dispose());
    stage = { renderer, onPlinth: new Decals(atlas), onWalls: new Decals(atlas) };
    renderer.furnish(stage.onPlinth, stage.onWalls);
  }

  function onkeydown(event: KeyboardEvent) {
    if (isPlainKey(event) && (event.key === ',' || event.key === '.'))
      camera.turn(event.key === ',' ? 1 : -1);
  }

  $effect(() => {
    if (!isSeen) return;
    const showcase = isGlass ? { ...SHOWCASE, closeUp: 0.45, zoom: 1.05 } : SHOWCASE;
    camera.home = isWon ? showcase : homeOf(size, controls.plane.axis, { width, height }, isGlass);
    untrack(() => (stage ? camera.goHome() : (camera.pose = camera.home)));
  });
  $effect(() => () => camera.stop());

  $effect(() => {
    if (isSeen) stage?.renderer.look(view);
  });

  $effect(() => {
    if (!stage || !isSeen) return;
    const blocks = grid;
    untrack(() => build.showBlocks(blocks));
    stage.onPlinth.lay((stick) => {
      dressWalls(stick, sheet, [1], quarter);
      dressBlocks(stick, sheet, blocks, quarter);
      if (isGlass && !controls.isLocked) dressLayer(stick, sheet, layer, controls.plane.axis);
    });
    stage.renderer.redraw();
  });

  $effect(() => {
    if (!stage || !isSeen) return;
    stage.onWalls.lay((stick) => {
      if (isGlass && isWon) throwColours(stick, sheet, reveal.swept, reveal.spin);
      dressWalls(stick, sheet, [0, 2], 0);
    });
    stage.renderer.redraw();
  });

  $effect(() => {
    if (!isSeen) return;
    const { stroke, aimed, isMarking } = controls;
    const pointed = stroke ?? (aimed && single(aimed));
    stage?.renderer.point({
      boxes: pointed && !isWon ? [pointed] : [],
      mark: stroke && !isMarking && !isGlass ? 'erase' : 'add',
      focus: coach.focus,
      spin: reveal.spin,
      glare: GLARE,
    });
  });
</script>

<svelte:window {onkeydown} />

<div class={{ isLost: !controls.hasStage }} bind:clientWidth={width} bind:clientHeight={height}>
  <div role="img" aria-label={t.clued.solid} aria-busy={!stage}>
    <canvas
      {@attach startRenderer(controls, build, dress)}
      {@attach gestures(solidGestures(controls, camera, () => ({ view, grid, shown })))}
    ></canvas>
  </div>
  <Chips
    {controls}
    side={view.scale}
    placeOf={(cell) => (isSeen && holds(shown, cell) ? view.project(plus(cell, [0.5, 0.5, 0.5])) : undefined)}
  />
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
</style>
