<!-- @component Something on a board that a finger drags and the arrow keys move. Places are in pixels. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gestures, type Point } from '~/gestures';
  import { STEPS, isPlainKey } from '~/kit/keys';
  import { cue, cues } from '~/sound';

  interface Props {
    label: string;
    at: Point;
    /** How far a key moves it. */
    step: number;
    isChosen?: boolean;
    /** Drawn in place of a pin's head. */
    children?: Snippet;
    onchoose?: () => void;
    ontap?: () => void;
    /** Follows the finger, and gets nothing once the draft has caught up. */
    ondrag?: (to?: Point) => void;
    ondrop: (to: Point) => Promise<void> | undefined;
  }

  const { label, at, step, isChosen, children, onchoose, ontap, ondrag, ondrop }: Props = $props();

  let held = $state.raw<Point>();
  let grip = { x: 0, y: 0 };

  const { x, y } = $derived(held ?? at);

  function hold(to?: Point) {
    held = to;
    ondrag?.(to);
  }

  const drags = gestures({
    press(finger) {
      grip = { x: at.x - finger.x, y: at.y - finger.y };
      cue(cues.press);
      onchoose?.();
    },
    tap: () => ontap?.(),
    drag: (finger) => hold({ x: grip.x + finger.x, y: grip.y + finger.y }),
    async dragEnd() {
      if (held) await ondrop(held);
      hold();
    },
    cancel: () => hold(),
  });

  function onkeydown(event: KeyboardEvent) {
    const way = isPlainKey(event) && STEPS[event.key.toLowerCase()];
    if (!way) return;
    event.preventDefault();
    void ondrop({ x: at.x + way.x * step, y: at.y + way.y * step });
  }

  /** A finger's tap comes through the gestures, which tell it from a drag. */
  function onclick({ detail }: MouseEvent) {
    if (detail > 0) return;
    onchoose?.();
    ontap?.();
  }
</script>

<button
  type="button"
  class={{ isChosen, held }}
  aria-label={label}
  aria-pressed={isChosen}
  style:translate="calc({x}px - 50%) calc({y}px - 50%)"
  {onkeydown}
  {onclick}
  {@attach drags}
>
  {#if children}{@render children()}{:else}<span></span>{/if}
</button>

<style>
  button {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    border-radius: 50%;
    cursor: grab;
  }
  span {
    width: 50%;
    height: 50%;
    border: var(--outline);
    border-radius: 50%;
    background: radial-gradient(circle at 32% 30%, #fff 14%, var(--teal-light) 18%);
    box-shadow: 2px 3px 0 var(--ink);
  }
  .isChosen,
  .held {
    z-index: 1;
    border: 3px dashed var(--caption);
    box-shadow:
      0 0 0 2px var(--ink),
      inset 0 0 0 2px var(--ink);
  }
  button:focus-visible {
    outline-color: var(--paper-light);
  }
</style>
