<!-- @component The board: the portrait against a line-up wall, where gear is arranged and ink is drawn. -->
<script lang="ts">
  import Scaling from '@lucide/svelte/icons/move-diagonal-2';
  import { gestures } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { SIDE } from '~/kit/portrait';
  import { t } from '~/messages';
  import { inkGestures } from '../ink/input';
  import Ink from '../ink/Ink.svelte';
  import type { Pen } from '../ink/pen.svelte';
  import { arrange } from './arrange';
  import type { Draft } from './draft.svelte';
  import Layers from './Layers.svelte';
  import { knobOf, percent, styleOf } from './place';
  import type { View } from './view.svelte';

  interface Props {
    draft: Draft;
    pen: Pen;
    view: View;
    mode: 'arrange' | 'ink';
  }

  const SQUIGGLE = [0, 1, 2, 3, 4].map((step) => ({ x: 330 + step * 50, y: step % 2 ? 430 : 470 }));

  const { draft, pen, view, mode }: Props = $props();
  let portrait: HTMLElement;
  let words: SoundWords;
  const hasTried = $state({ arrange: false, ink: false });

  const imageOf = (index: number) => portrait.querySelectorAll('img')[index];
  const input = $derived(
    mode === 'ink' ? inkGestures(pen, view) : gestures(arrange(draft, view, imageOf), { slop: 4 }),
  );
  const lesson = $derived.by(() => {
    if (hasTried[mode]) return [];
    if (mode === 'ink') return draft.ink.length > 0 || pen.nib ? [] : SQUIGGLE;
    const place = draft.piece?.place;
    return place ? [place, { x: place.x - 70, y: place.y + 40 }] : [];
  });

  /** Marks a change of the whole look. */
  export function shout(word: string): void {
    words.shout(word, view.toPixels({ x: 150, y: 150 }), 'gold');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys work on it) -->
<div
  class={['stage', mode, pen.tool]}
  role="application"
  tabindex="0"
  aria-label={t.alias.creator.board[mode]}
  bind:contentRect={null, (box) => box && view.resize(box)}
  onpointerdown={() => (hasTried[mode] = true)}
  {@attach input}
>
  <div
    class="portrait"
    style:translate="{view.origin.x}px {view.origin.y}px"
    style:width="{SIDE * view.scale}px"
    bind:this={portrait}
  >
    <Layers layers={draft.layers} />
  </div>
  <Ink ink={draft.ink} {pen} {view} />
  {#if draft.piece}
    {const knob = $derived(knobOf(draft.piece.place))}
    <div
      class="handles"
      style:translate="{view.origin.x}px {view.origin.y}px"
      style:width="{SIDE * view.scale}px"
    >
      <div class="box" style={styleOf(draft.piece.place)}></div>
      <div class="knob" style:left={percent(knob.x)} style:top={percent(knob.y)}>
        <Scaling size={18} strokeWidth={3} aria-hidden="true" />
      </div>
    </div>
  {/if}
  <GhostFinger path={lesson.map((point) => view.toPixels(point))} />
  <SoundWords bind:this={words} />
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    overflow: hidden;
    outline-offset: -4px;
    background: var(--halftone), var(--teal-dark);
    cursor: grab;
  }
  .stage > :global(*) {
    pointer-events: none;
  }
  .ink:not(.hand) {
    cursor: crosshair;
  }
  .portrait,
  .handles {
    position: absolute;
    aspect-ratio: 1;
  }
  .portrait {
    overflow: hidden;
    outline: var(--outline);
    background:
      linear-gradient(#17665c55 2px, transparent 0) 0 -2px / 100% 25%,
      linear-gradient(#17665c55 2px, transparent 0) 0 -2px / 7% 6.25% repeat-y,
      radial-gradient(circle at 50% 48%, #fbf5e6b0 60%, transparent 60.3%),
      var(--halftone),
      var(--teal-light);
  }
  .box {
    border: 2px dashed var(--ink);
    outline: 2px solid var(--paper-light);
  }
  .knob {
    position: absolute;
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--caption);
    translate: -50% -50%;
  }
</style>
