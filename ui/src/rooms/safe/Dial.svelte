<!-- @component The dial in its bezel, with the lights that show what the stethoscope hears. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SafeScene, SafeView } from '~/bindings';
  import { gestures } from '~/gestures';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import SoundWords from '~/kit/SoundWords.svelte';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import Bezel from './art/Bezel.svelte';
  import DialFace from './art/DialFace.svelte';
  import { NUMBERS, arc, band, numberAt, polar, times } from './art/shapes';
  import Stethoscope from './art/Stethoscope.svelte';
  import { dialGestures } from './gestures';
  import type { Input } from './input.svelte';
  import { soundTick, touch } from './sounds';

  interface Props {
    scene: SafeScene;
    view: SafeView;
    input: Input;
    way: number;
    teaches: boolean;
  }

  const { scene, view, input, way, teaches }: Props = $props();

  const VIEW_BOX = '-168 -168 336 336';
  /** In widths of the dial. Each tone has a corner, so that words hide neither each other nor the index. */
  const WORD_PLACES = { gold: [0.82, 0.3], teal: [0.82, 0.9], paper: [0.18, 0.3], red: [0.18, 0.5] } as const;

  let element = $state<HTMLElement>();
  let words = $state<SoundWords>();
  let width = $state(0);
  let isHeld = $state(false);

  const dial = $derived(input.dial);
  const number = $derived(numberAt(dial, scene.turn));
  const loudness = $derived(view.loudness);
  const needsShowing = $derived(way !== 0 && (view.travel === 0 || way > 0 !== view.clockwise));
  const ghostPath = $derived(
    times(25)
      .map((step) => polar(0.27 * width, way * (step * 10 - 70)))
      .map(({ x, y }) => ({ x: x + width / 2, y: y + width / 2 })),
  );

  export function shout(text: string, tone: keyof typeof WORD_PLACES): void {
    const [x, y] = WORD_PLACES[tone];
    words?.shout(text, { x: x * width, y: y * width }, tone);
  }

  export function focus(): void {
    element?.focus({ preventScroll: true });
  }

  function onhold(holds: boolean) {
    if (holds) cue(touch);
    isHeld = holds;
  }

  const turns = gestures(
    untrack(() => dialGestures(input, () => width, onhold)),
    { slop: 0, dragAfterPinch: true, ignores: () => !input.isFree },
  );

  $effect(() => {
    const passing = number;
    untrack(() => view.travel > 0 && soundTick(passing, view.turning, loudness));
  });
</script>

<div
  class={['dial', { isHeld }]}
  role="slider"
  tabindex="0"
  aria-label={t.safe.dial}
  aria-valuemin={0}
  aria-valuemax={NUMBERS - 1}
  aria-valuenow={number}
  bind:this={element}
  bind:clientWidth={width}
  {@attach turns}
>
  <svg viewBox={VIEW_BOX} aria-hidden="true"><Bezel /></svg>
  <svg class="face" viewBox={VIEW_BOX} aria-hidden="true" style:rotate="{(dial / scene.turn) * 360}deg">
    <DialFace />
  </svg>
  <svg class="front" viewBox={VIEW_BOX} aria-hidden="true">
    <path d={band(75, 130, -72, -38)} class="gloss" />
    <path d={band(75, 130, 112, 136)} class="gloss" />
    <circle
      r="35"
      fill={loudness === scene.loudest ? 'var(--gold)' : 'var(--paper-light)'}
      stroke-width="4"
    />
    <text class="title" y="14">{number}</text>
    {#if scene.aid !== 'graph'}
      <Stethoscope {loudness} />
      {#each times(scene.loudest) as light (light)}
        {#each [-1, 1] as side (side)}
          <circle
            cy="-146"
            r={light < loudness ? 6 + light : 5}
            transform="rotate({side * (4 + 9.5 * (scene.loudest - light))})"
            class={['light', { isLit: light < loudness, isGate: loudness === scene.loudest }]}
          />
        {/each}
      {/each}
    {/if}
    <path d="M-14-163h28L0-124z" fill="var(--red)" stroke-width="4" />
    {#if way !== 0}
      <g transform="scale({way} 1)">
        {#each [0, 180] as side (side)}
          <g transform="rotate({side})">
            <path d={arc(146, 66, 102)} fill="none" stroke-width="17" />
            <path d="M126 0h40l-20 30z" transform="rotate(11)" fill="var(--paper-light)" stroke-width="4" />
            <path d={arc(146, 66, 103)} fill="none" stroke="var(--paper-light)" stroke-width="9" />
          </g>
        {/each}
      </g>
    {/if}
  </svg>
  {#if teaches && needsShowing && !isHeld}<GhostFinger path={ghostPath} seconds={2.6} />{/if}
  <SoundWords bind:this={words} />
</div>

<style>
  .dial {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    cursor: grab;
  }
  .dial:focus-visible {
    border-radius: 12%;
    outline-color: var(--paper-light);
    outline-offset: -3px;
  }
  .isHeld {
    cursor: grabbing;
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
  /* Each has a layer of its own, so that a turn repaints neither the face nor the door. */
  .face,
  .front {
    will-change: transform;
  }
  .gloss {
    fill: #ffffff24;
    stroke: none;
  }
  text {
    fill: var(--ink);
    font-size: 40px;
    stroke: none;
    text-anchor: middle;
  }
  .light {
    fill: var(--night-dark);
    stroke-width: 2.5;
  }
  .isLit {
    fill: var(--teal-light);
  }
  .isGate {
    fill: var(--caption);
  }
</style>
