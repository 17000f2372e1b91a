<!-- @component The wall that is being drawn on. A stroke that starts on shadow rubs out. -->
<script lang="ts">
  import { clamp, gestures, type GestureHandlers, type Point } from '~/gestures';
  import { STEPS } from '~/kit/keys';
  import { sentences, t } from '~/messages';
  import { cue } from '~/sound';
  import { CELL } from '../flat/paths';
  import { spotSeen, upright } from '../flat/upright';
  import type { Wall } from '../model/walls';
  import { sounds } from '../sounds';
  import Drawing from './Drawing.svelte';

  interface Props {
    wall: Wall;
    /** Whether the other wall waits for a shadow in this row, counted from the top. */
    isWanted: (row: number) => boolean;
    isMirrored: boolean;
    ondraw: (spots: [number, number][], on: boolean) => Promise<void>;
  }

  const { wall, isWanted, isMirrored, ondraw }: Props = $props();
  const text = t.forgery.sketch;

  let [width, height] = $state([0, 0]);
  /** Echoed from the first touch until the rules have answered. */
  let stroke = $state.raw<{ cells: Point[]; on: boolean }>();
  let pointed = $state.raw<Point>({ x: 0, y: 0 });
  let isKeyed = $state(false);

  const cell = $derived(Math.min(width / wall.width, height / wall.height));
  const inside = ({ x, y }: Point) => ({
    x: clamp(Math.floor(x), 0, wall.width - 1),
    y: clamp(Math.floor(y), 0, wall.height - 1),
  });
  const cursor = $derived(inside(pointed));
  const isDrawn = (x: number, y: number) => stroke?.cells.some((at) => at.x === x && at.y === y);

  function shadeAt(x: number, y: number) {
    const shade = stroke && isDrawn(x, y) ? (stroke.on ? 'covered' : 'blank') : upright(wall)(x, y);
    return shade === 'blank' && isWanted(y) ? 'missing' : shade;
  }

  function begin(at: Point) {
    stroke = { cells: [], on: upright(wall)(at.x, at.y) === 'blank' };
    extend(at);
  }

  function extend(at: Point) {
    if (!stroke || isDrawn(at.x, at.y)) return;
    const reflection = isMirrored ? [{ ...at, x: wall.width - 1 - at.x }] : [];
    stroke = { ...stroke, cells: [...stroke.cells, at, ...reflection] };
    cue(sounds.stretch);
  }

  async function finish() {
    const finished = stroke;
    if (!finished) return;
    await ondraw(
      finished.cells.map(({ x, y }) => spotSeen(wall, x, y)),
      finished.on,
    );
    if (stroke === finished) stroke = undefined;
  }

  const handlers: GestureHandlers = {
    press: ({ x, y }) => begin(inside({ x: x / cell, y: y / cell })),
    drag({ x, y }, delta) {
      // A quick finger crosses several cells between two events.
      const steps = Math.ceil((2 * Math.hypot(delta.x, delta.y)) / cell);
      for (let back = steps - 1; back >= 0; back--)
        extend(
          inside({ x: (x - (delta.x * back) / steps) / cell, y: (y - (delta.y * back) / steps) / cell }),
        );
    },
    release: () => void finish(),
    cancel: () => (stroke = undefined),
  };

  function onkeydown(event: KeyboardEvent) {
    const step = STEPS[event.key.toLowerCase()];
    if (step) pointed = { x: cursor.x + step.x, y: cursor.y + step.y };
    else if (event.key === 'Enter' || event.key === ' ') {
      begin(cursor);
      void finish();
    } else return;
    event.preventDefault();
    isKeyed = true;
  }

  const spoken = $derived(
    sentences(
      text.cursor({ column: cursor.x + 1, row: cursor.y + 1 }),
      t.forgery.layers.behind({ wall: t.forgery.walls[wall.side], shade: upright(wall)(cursor.x, cursor.y) }),
    ),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes its own keys) -->
<div
  role="application"
  aria-label={text.pad({ wall: t.forgery.walls[wall.side] })}
  tabindex="0"
  {onkeydown}
  onpointerdown={() => (isKeyed = false)}
  onfocus={({ currentTarget }) => (isKeyed = currentTarget.matches(':focus-visible'))}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <svg
    width={cell * wall.width}
    height={cell * wall.height}
    viewBox="0 0 {wall.width * CELL} {wall.height * CELL}"
    aria-hidden="true"
    {@attach gestures(handlers, { slop: 0 })}
  >
    <Drawing columns={wall.width} rows={wall.height} {shadeAt} />
    {#if isMirrored}<path class="mirror" d="M{(wall.width * CELL) / 2} 0v{wall.height * CELL}" />{/if}
    {#if isKeyed}<rect
        class="cursor"
        x={cursor.x * CELL + 1}
        y={cursor.y * CELL + 1}
        width="14"
        height="14"
      />{/if}
  </svg>
</div>
<p class="unseen" role="status">{isKeyed ? spoken : ''}</p>

<style>
  div {
    position: relative;
  }
  div:focus-visible {
    outline-color: var(--teal-light);
  }
  svg {
    position: absolute;
    inset: 0;
    margin: auto;
    outline: var(--outline);
    box-shadow: 0 0 0 6px var(--gold);
  }
  .mirror,
  .cursor {
    fill: none;
    stroke: var(--teal);
    stroke-width: 1.6;
  }
  .mirror {
    stroke-dasharray: 3 2;
    stroke-width: 0.8;
  }
</style>
