<!-- @component A rung for each layer, which shows whether that layer's shadows match. A finger slides along it. -->
<script lang="ts">
  import { clamp, gestures, type Point } from '~/gestures';
  import { cue } from '~/sound';
  import type { Editor } from '../model/editor.svelte';
  import type { ShadeName } from '../model/walls';
  import { sounds } from '../sounds';
  import { CELL } from './paths';
  import Shades from './Shades.svelte';

  /** A rung takes the first of these that its layer shows on either wall. */
  const BY_URGENCY: ShadeName[] = ['stray', 'impossible', 'missing', 'covered'];

  const { editor }: { editor: Editor } = $props();
  let height = $state(0);

  const rungs = $derived.by(() => {
    const { walls, size, revision } = editor.build;
    void revision;
    return Array.from({ length: size[1] }, (_, fromTop) => {
      const shows = (shade: ShadeName) =>
        [walls.right, walls.left].some((wall) => wall.rowHas(size[1] - 1 - fromTop, shade));
      return BY_URGENCY.find(shows) ?? 'blank';
    });
  });
  const pitch = $derived(Math.min(height / rungs.length, 30));
  const top = $derived((height - pitch * rungs.length) / 2);
  const marked = $derived(top + (rungs.length - 0.5 - editor.layer) * pitch);

  function climb({ y }: Point) {
    const layer = clamp(rungs.length - 1 - Math.floor((y - top) / pitch), 0, rungs.length - 1);
    if (layer !== editor.layer) cue(sounds.stretch);
    editor.layer = layer;
  }
</script>

<div class="ladder" bind:clientHeight={height}>
  <svg aria-hidden="true" {@attach gestures({ press: climb, drag: climb }, { slop: 0 })}>
    <svg
      x="12"
      y={top}
      width="20"
      height={pitch * rungs.length}
      viewBox="0 0 {CELL} {CELL * rungs.length}"
      preserveAspectRatio="none"
    >
      <Shades columns={1} rows={rungs.length} shadeAt={(_, row) => rungs[row] ?? 'blank'} />
    </svg>
    <rect x="12" y={top} width="20" height={pitch * rungs.length} />
    <path d="M2 {marked - 7}l11 7-11 7zm40 0-11 7 11 7z" />
  </svg>
</div>

<style>
  .ladder {
    position: relative;
    width: 44px;
    height: 100%;
  }
  .ladder > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  rect,
  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  path {
    fill: var(--gold);
  }
</style>
