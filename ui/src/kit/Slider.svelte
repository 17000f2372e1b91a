<!-- @component A number on a track. `value` follows the thumb, and `onchange` fires when it is let go. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { gestures, type GestureHandlers, type GestureOptions, type Point } from '~/gestures';

  /** The thumb's share of the slider's height. */
  const THUMB = 0.625;

  interface Props extends HTMLInputAttributes {
    label: string;
    value: number;
    /** The value in words, shown beside the label. */
    shown?: string;
    /** Shows only the track, as beside a board. Nothing scrolls there, so it follows from the first touch. */
    bare?: boolean;
    onchange?: () => void;
    /** Called when a finger lands. Its result is called when that finger has gone. */
    onhold?: () => () => void;
  }

  let { label, value = $bindable(), shown, bare = false, onchange, onhold, ...rest }: Props = $props();
  let input: HTMLInputElement;
  let held: { at: Point; before: number; follows: boolean; release?: () => void } | undefined;

  function moveTo({ x }: Point) {
    const [min, max] = [Number(rest.min ?? 0), Number(rest.max ?? 100)];
    const thumb = input.clientHeight * THUMB;
    // The input keeps the number in range, and on a step.
    input.valueAsNumber = min + ((x - thumb / 2) / (input.clientWidth - thumb)) * (max - min);
    if (input.valueAsNumber !== value) value = input.valueAsNumber;
  }

  function letGo() {
    held?.release?.();
    held = undefined;
  }

  // A browser moves its own thumb on the first touch, even one that goes on to scroll the page.
  const handlers: GestureHandlers = {
    press(at) {
      held = { at, before: value, follows: bare, release: onhold?.() };
      if (bare) moveTo(at);
    },
    tap: moveTo,
    drag(at) {
      if (!held) return;
      held.follows ||= Math.abs(at.x - held.at.x) > Math.abs(at.y - held.at.y);
      if (held.follows) moveTo(at);
    },
    release() {
      if (value !== held?.before) onchange?.();
      letGo();
    },
    cancel() {
      if (held?.follows && !bare) value = held.before;
      letGo();
    },
  };
  const options: GestureOptions = {
    ignores: (finger) => finger.isSecondary,
    ...untrack(() => (bare ? { slop: 0 } : { letsScroll: true })),
  };
</script>

<label>
  <span class={['name', { unseen: bare }]}>{label} <b aria-hidden="true">{shown}</b></span>
  <span class="track" style:--thumb="calc(var(--touch) * {THUMB})" {@attach gestures(handlers, options)}>
    <input type="range" aria-valuetext={shown} {...rest} {onchange} bind:value bind:this={input} />
  </span>
</label>

<style>
  label {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .name {
    display: flex;
    justify-content: space-between;
    font-weight: 700;
  }
  .track {
    display: grid;
    cursor: pointer;
  }
  input {
    width: 100%;
    height: var(--touch);
    margin: 0;
    appearance: none;
    background: none;
    pointer-events: none;
  }
  input::-webkit-slider-runnable-track {
    height: 14px;
    border: var(--outline);
    border-radius: 7px;
    background: var(--halftone), var(--paper-dark);
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    margin-top: calc(4px - var(--thumb) / 2);
    appearance: none;
    border: var(--outline);
    border-radius: 50%;
    background: var(--teal-light);
    box-shadow: 2px 2px 0 var(--ink);
  }
  /* A browser drops a whole rule that names another's part, so Firefox has its own. */
  input::-moz-range-track {
    box-sizing: border-box;
    height: 14px;
    border: var(--outline);
    border-radius: 7px;
    background: var(--halftone), var(--paper-dark);
  }
  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: var(--outline);
    border-radius: 50%;
    background: var(--teal-light);
    box-shadow: 2px 2px 0 var(--ink);
  }
</style>
