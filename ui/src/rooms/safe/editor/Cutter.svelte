<!-- @component The dial, which cuts a notch wherever it is left. The wheel's other notches are chalked on it. -->
<script lang="ts">
  import { angleAround, gestures, turnBetween, type Point } from '~/gestures';
  import { isPlainKey } from '~/kit/keys';
  import { cue } from '~/sound';
  import Bezel from '../art/Bezel.svelte';
  import DialFace from '../art/DialFace.svelte';
  import { NUMBERS } from '../art/shapes';
  import { soundEvent, soundTick, touch } from '../sounds';

  interface Props {
    label: string;
    /** The wheel's gate, and then its false gates. */
    notches: number[];
    /** The one that is being cut. */
    notch: number;
    /** The number under the index, until the draft has caught up. */
    dialled?: number;
    oncut: (number: number) => Promise<void>;
  }

  let { label, notches, notch, dialled = $bindable(), oncut }: Props = $props();

  const VIEW_BOX = '-168 -168 336 336';
  const KEYS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: 10, ArrowDown: -10 };

  let width = $state(0);
  /** In numbers and their fractions, while the dial is ahead of the draft. */
  let turned = $state<number>();

  const stored = $derived(notches[notch] ?? 0);
  const position = $derived(turned ?? stored);
  const degrees = (numbers: number) => (numbers / NUMBERS) * 360;

  function turnTo(to: number | undefined) {
    turned = to;
    const number = to === undefined ? undefined : ((Math.round(to) % NUMBERS) + NUMBERS) % NUMBERS;
    if (number !== undefined && number !== dialled) soundTick(number, 1, 0);
    dialled = number;
  }

  async function cut() {
    const left = turned;
    if (dialled !== undefined && dialled !== stored) {
      soundEvent(notch === 0 ? { is: 'click', wheel: 0, due: true } : { is: 'tock' });
      await oncut(dialled);
    }
    if (turned === left) turnTo(undefined);
  }

  const angleOf = (point: Point) => angleAround({ x: width / 2, y: width / 2 }, point);
  const turns = gestures(
    {
      press: () => cue(touch),
      drag(at, delta) {
        const angle = turnBetween(angleOf({ x: at.x - delta.x, y: at.y - delta.y }), angleOf(at));
        turnTo(position + (angle / (2 * Math.PI)) * NUMBERS);
      },
      release: cut,
      cancel: () => turnTo(undefined),
    },
    { slop: 0 },
  );

  function onkeydown(event: KeyboardEvent) {
    const by = isPlainKey(event) && KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    turnTo(position + by);
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={NUMBERS - 1}
  aria-valuenow={dialled ?? stored}
  bind:clientWidth={width}
  {onkeydown}
  onkeyup={cut}
  {@attach turns}
>
  <svg viewBox={VIEW_BOX} aria-hidden="true"><Bezel /></svg>
  <svg class="face" viewBox={VIEW_BOX} aria-hidden="true" style:rotate="{degrees(position)}deg">
    <DialFace />
    {#each notches as number, other (other)}
      {#if other !== notch}
        <path
          d="M-10-134h20L0-110z"
          transform="rotate({-degrees(number)})"
          fill={other === 0 ? 'var(--gold)' : 'var(--teal-light)'}
          stroke-width="3"
        />
      {/if}
    {/each}
  </svg>
  <svg viewBox={VIEW_BOX} aria-hidden="true">
    <circle r="35" fill={notch === 0 ? 'var(--gold)' : 'var(--paper-light)'} stroke-width="4" />
    <text y="14">{dialled ?? stored}</text>
    <path d="M-14-163h28L0-124z" fill="var(--red)" stroke-width="4" />
  </svg>
</div>

<style>
  div {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border-radius: 50%;
    cursor: grab;
  }
  div:focus-visible {
    outline-color: var(--paper-light);
  }
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    pointer-events: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .face {
    will-change: transform;
  }
  text {
    fill: var(--ink);
    font-size: 38px;
    font-weight: 700;
    stroke: none;
    text-anchor: middle;
  }
</style>
