<!-- @component One layer from above with its targets along two edges: the precise tool, and the keyboard's. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import { gestures } from '~/gestures';
  import Button from '~/kit/Button.svelte';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { sentences, t } from '~/messages';
  import type { Editor } from '../model/editor.svelte';
  import AsksKey from './AsksKey.svelte';
  import { sheetGestures, sheetKey } from './input';
  import LayerSlider from './LayerSlider.svelte';
  import { CELL } from './paths';
  import Shades from './Shades.svelte';
  import { Sheet } from './sheet.svelte';
  import Slice from './Slice.svelte';

  const props: { editor: Editor; coaches: boolean } = $props();
  const editor = untrack(() => props.editor);
  const { build } = editor;
  const sheet = new Sheet(() => build.size);
  const text = t.forgery.layers;

  let surface = $state<HTMLElement>();
  let isKeyed = $state(false);

  const { left, top, width, height, margin, strip, label, shown, skipped } = $derived(sheet.layout);
  const across = $derived({ from: skipped.x * CELL, length: shown.x * CELL });
  const down = $derived({ from: skipped.y * CELL, length: shown.y * CELL });
  const layer = $derived(editor.layer);
  const edges = $derived({ ...build.walls, revision: build.revision });

  const spoken = $derived.by(() => {
    const { cursor } = editor;
    const [x, y, z] = cursor;
    return sentences(
      text.cursor({ column: x + 1, row: z + 1, layer: y + 1, isFilled: build.grid.at(x, y, z) !== 0 }),
      ...build.sides.map((side) =>
        text.behind({ wall: t.forgery.walls[side], shade: edges[side].behind(cursor) }),
      ),
    );
  });

  $effect(() => {
    const { cursor } = editor;
    untrack(() => sheet.reveal(cursor));
  });

  export function focus() {
    surface?.focus();
    isKeyed = true;
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || !sheetKey(editor, event)) return;
    event.preventDefault();
    isKeyed = true;
  }
</script>

<section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes its own keys) -->
  <div
    class="sheet"
    role="application"
    aria-label={text.label}
    tabindex="0"
    {onkeydown}
    onpointerdown={() => (isKeyed = false)}
    onfocus={({ currentTarget }) => (isKeyed = currentTarget.matches(':focus-visible'))}
    bind:this={surface}
    bind:clientWidth={sheet.width}
    bind:clientHeight={sheet.height}
  >
    <svg class="whole" aria-hidden="true" {@attach gestures(sheetGestures(editor, sheet))}>
      <svg
        x={left}
        y={top - margin}
        {width}
        height={strip}
        viewBox="{across.from} 0 {across.length} {CELL}"
        preserveAspectRatio="none"
      >
        <Shades columns={edges.right.width} rows={1} shadeAt={(x) => edges.right.at(x, layer)} />
      </svg>
      <svg
        x={left - margin}
        y={top}
        width={strip}
        {height}
        viewBox="0 {down.from} {CELL} {down.length}"
        preserveAspectRatio="none"
      >
        <Shades columns={1} rows={edges.left.width} shadeAt={(_, z) => edges.left.at(z, layer)} />
      </svg>
      <svg
        x={left}
        y={top}
        {width}
        {height}
        viewBox="{across.from} {down.from} {across.length} {down.length}"
      >
        <Slice {editor} />
        {#if isKeyed}
          <g class="cursor" transform="translate({editor.cursor[0] * CELL} {editor.cursor[2] * CELL})">
            <rect x="1.5" y="1.5" width="13" height="13" stroke="var(--ink)" stroke-width="2.6" />
            <rect x="1.5" y="1.5" width="13" height="13" stroke="white" stroke-width="1.2" />
          </g>
        {/if}
      </svg>
      {#if label > 0}
        <g class="title names">
          <text x={left + width / 2} y={top - margin - 7}>{t.forgery.walls.right}</text>
          <text transform="translate({left - margin - 7} {top + height / 2}) rotate(-90)">
            {t.forgery.walls.left}
          </text>
        </g>
      {/if}
      <g class="frames">
        <rect x={left} y={top - margin} {width} height={strip} />
        <rect x={left - margin} y={top} width={strip} {height} />
        <rect class="layer" x={left} y={top} {width} {height} />
      </g>
    </svg>
    {#if props.coaches && editor.hint?.cell[1] === layer}
      <GhostFinger path={[sheet.middleOf(editor.hint.cell)]} />
    {/if}
  </div>
  <p class="unseen" role="status">{isKeyed ? spoken : ''}</p>

  <div class="lift">
    <p role="status">
      <span class="unseen">{text.which({ layer: layer + 1, of: build.size[1] })}</span>
      <span aria-hidden="true"><b>{layer + 1}</b>/{build.size[1]}</span>
    </p>
    <Button
      label={text.up}
      icon={ChevronUp}
      compact
      disabled={layer === build.size[1] - 1}
      onclick={() => editor.layer++}
    />
    <LayerSlider {editor} />
    <Button
      label={text.down}
      icon={ChevronDown}
      compact
      disabled={layer === 0}
      onclick={() => editor.layer--}
    />
    {#if sheet.canZoom}
      <Button
        label={sheet.isClosest ? text.zoomOut : text.zoomIn}
        icon={sheet.isClosest ? ZoomOut : ZoomIn}
        compact
        onclick={() => sheet.zoom(sheet.isClosest ? 0 : 1.8)}
      />
    {/if}
  </div>
  {#if build.hasTargets}<AsksKey sides={build.sides} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 2px;
    height: 100%;
    padding: 6px 8px 6px 4px;
    background: var(--halftone), var(--night-light);
    container-type: size;
  }
  .sheet {
    position: relative;
  }
  .sheet:focus-visible {
    outline-color: var(--teal-light);
    outline-offset: 0;
  }
  .whole {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .cursor,
  .frames {
    fill: none;
  }
  .frames {
    stroke: var(--ink);
    stroke-width: 3;
  }
  .names {
    fill: var(--paper);
    font-size: 18px;
    text-anchor: middle;
  }
  .lift {
    --touch: calc(44px + 3 * var(--growth));
    display: grid;
    grid-template-rows: auto auto minmax(0, 20rem);
    gap: 5px;
    align-content: center;
    max-height: 100%;
    justify-items: center;
  }
  /* With no height left between its buttons, the ladder stands beside them. */
  @container (height < 270px) {
    .lift {
      grid-template: repeat(4, auto) / auto auto;
      align-content: stretch;
      align-items: center;
      gap: 0 2px;
    }
    .lift > :global(.ladder) {
      grid-area: 1 / 1 / -1;
    }
  }
  .lift p {
    font-size: min(0.85rem, var(--touch) / 3);
    font-weight: 700;
  }
  b {
    color: var(--caption);
    font-size: 1.5em;
    line-height: 1;
  }
</style>
