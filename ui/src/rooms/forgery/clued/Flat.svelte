<!-- @component The open layer, face on. Its rows' and columns' clues stand at their heads. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gestures } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { isPlainKey } from '~/kit/keys';
  import { t } from '~/messages';
  import { around, extent, same, single, type Box, type Vec3 } from '../model/grid';
  import Chips from './Chips.svelte';
  import type { Coach } from './coach.svelte';
  import { describeCursor } from './describe';
  import type { Controls } from './controls.svelte';
  import { flatGestures, flatKey } from './flat-input';
  import FlatCell from './FlatCell.svelte';
  import Glyph from './Glyph.svelte';
  import { clueGlyph } from './glyphs';
  import { axisOf, footOf, holds, moved } from './lines';

  const CELL = 16;
  /** The clues' margin, with the gap after it, in cells. */
  const HEAD = 1.15;
  const PADDING = 4;
  const LARGEST_SIDE = 104;

  const props: { controls: Controls; coach: Coach } = $props();
  const { controls, coach } = untrack(() => props);
  const { sheet } = controls;
  const { plane, layer } = $derived(controls);
  const { columns, rows } = $derived(plane);

  let [width, height] = $state([0, 0]);
  let element = $state<HTMLElement>();
  let hasFocus = $state(false);

  const frame = $derived.by(() => {
    const fit = Math.min((width - 2 * PADDING) / (columns + HEAD), (height - 2 * PADDING) / (rows + HEAD));
    const side = Math.max(1, Math.min(fit, LARGEST_SIDE));
    return { side, x: (width - (columns - HEAD) * side) / 2, y: (height - (rows - HEAD) * side) / 2 };
  });
  const range = (length: number) => [...Array(length).keys()];
  const pointed = $derived(controls.stroke?.to ?? controls.aimed);

  export const focus = () => element?.focus();

  function rectOf(box: Box) {
    const [one, other] = [plane.placeOf(box.from), plane.placeOf(box.to)];
    const sides = extent(box);
    const [x, y] = [Math.min(one.column, other.column) * CELL, Math.min(one.row, other.row) * CELL];
    return { x, y, width: sides[plane.across] * CELL, height: sides[plane.down] * CELL };
  }

  const isInLayer = (box: Box) => holds(box, moved(box.from, plane.axis, layer));

  /** A line's frame takes in its clue. */
  function focusRect(box: Box) {
    const rect = rectOf(box);
    const left = rect.width === columns * CELL ? HEAD * CELL : 0;
    const top = rect.height === rows * CELL ? HEAD * CELL : 0;
    return { x: rect.x - left, y: rect.y - top, width: rect.width + left, height: rect.height + top };
  }

  const pixelAt = (column: number, row: number) => ({
    x: frame.x + (column + 0.5) * frame.side,
    y: frame.y + (row + 0.5) * frame.side,
  });

  function pixelOf(cell: Vec3) {
    const { column, row } = plane.placeOf(cell);
    return cell[plane.axis] === layer ? pixelAt(column, row) : undefined;
  }

  /** A tap on a ready clue, or else a tap or a drag over the first of the lesson's cells. */
  const ghostPath = $derived.by(() => {
    const { lesson } = coach;
    if (!lesson?.move || lesson.reason?.is === 'zero') return [];
    const { place } = lesson;
    const cells = lesson.move.cells.filter((cell) => cell[plane.axis] === layer);
    const [first] = cells;
    if (!first) return [];
    if (place.is !== 'line') return [pixelOf(first) ?? []].flat();
    const [axis, { column, row }] = [axisOf(place.wall), plane.placeOf(first)];
    if (axis !== plane.axis && sheet.line(footOf(place), axis)?.state === 'ready')
      return [axis === plane.across ? pixelAt(-HEAD, row) : pixelAt(column, -HEAD)];
    const last = cells.findLast((cell, index) => cell[axis] === first[axis] + index) ?? first;
    return (same(first, last) ? [first] : [first, last]).flatMap((cell) => pixelOf(cell) ?? []);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes its own keys) -->
<div
  role="application"
  aria-label={t.clued.flat}
  tabindex="0"
  bind:this={element}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onfocus={() => (hasFocus = true)}
  onblur={() => (hasFocus = false)}
  onkeydown={(event) => isPlainKey(event) && flatKey(controls, event) && event.preventDefault()}
>
  <svg aria-hidden="true" {@attach gestures(flatGestures(controls, () => frame))}>
    <g transform="translate({frame.x} {frame.y}) scale({frame.side / CELL})">
      <rect class="layer" width={columns * CELL} height={rows * CELL} />
      {#each range(columns) as column (column)}
        {const line = $derived(sheet.line(plane.cellAt(column, 0, layer), plane.down))}
        {#if line}<Glyph glyph={clueGlyph(line, 'wall')} x={column * CELL} y={-HEAD * CELL} />{/if}
      {/each}
      {#each range(rows) as row (row)}
        {const line = $derived(sheet.line(plane.cellAt(0, row, layer), plane.across))}
        {#if line}<Glyph glyph={clueGlyph(line, 'wall')} x={-HEAD * CELL} y={row * CELL} />{/if}
        {#each range(columns) as column (column)}
          {const cell = $derived(plane.cellAt(column, row, layer))}
          <FlatCell
            content={sheet.at(cell)}
            line={sheet.line(cell, plane.axis)}
            x={column * CELL}
            y={row * CELL}
          />
        {/each}
      {/each}
      {#if coach.focus && isInLayer(coach.focus)}
        <rect class="edge" {...focusRect(coach.focus)} />
        <rect class="focus" {...focusRect(coach.focus)} />
      {/if}
      {#if pointed && isInLayer(single(pointed))}
        {const { x, y } = $derived(rectOf(single(pointed)))}
        <!-- The finger hides the cell, so its row and column show where it is. -->
        <path
          class="beams"
          d="M{-HEAD * CELL} {y}H{columns * CELL}v{CELL}H{-HEAD * CELL}zM{x} {-HEAD * CELL}h{CELL}V{rows *
            CELL}H{x}z"
        />
        {const rect = $derived(rectOf(around(controls.stroke ?? single(pointed))))}
        <rect class="edge" {...rect} />
        <rect
          class={['stroke', { isChisel: controls.stroke && !controls.isMarking && !sheet.isGlass }]}
          {...rect}
        />
      {/if}
      <g class="cursor">
        <rect class="edge" {...rectOf(single(controls.cursor))} />
        <rect class="stroke" {...rectOf(single(controls.cursor))} />
      </g>
    </g>
  </svg>
  {#if controls.stroke && !same(controls.stroke.from, controls.stroke.to)}
    {const at = $derived(pixelOf(controls.stroke.to))}
    {#if at}<b class="title" style:left="{at.x}px" style:top="max(3.6rem, {at.y}px)">
        {Math.max(...extent(controls.stroke))}
      </b>{/if}
  {/if}
  <Chips {controls} placeOf={pixelOf} side={frame.side} />
  {#if !controls.stroke}<GhostFinger path={ghostPath} />{/if}
  <p class="unseen" aria-live="polite">{hasFocus ? describeCursor(controls) : ''}</p>
</div>

<style>
  div {
    position: relative;
    grid-area: flat;
    overflow: hidden;
    background: var(--halftone), var(--paper);
    outline: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  rect {
    fill: none;
    stroke-linejoin: round;
  }
  .layer {
    fill: var(--night);
    stroke: var(--ink);
    stroke-width: 1.2;
  }
  .edge {
    stroke: var(--ink);
    stroke-width: 3.2;
  }
  .focus {
    stroke: var(--caption);
    stroke-width: 1.9;
  }
  .beams {
    fill: #e8a92140;
  }
  .stroke {
    stroke: white;
    stroke-width: 1.3;
  }
  .isChisel {
    fill: #c8352b66;
  }
  div:not(:focus-visible) .cursor {
    display: none;
  }
  b {
    position: absolute;
    padding: 2px 10px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    color: var(--ink);
    font-size: 1.4rem;
    translate: -50% -3.6rem;
    pointer-events: none;
  }
</style>
