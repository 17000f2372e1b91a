<!-- @component A figure on the map. The compositor glides it from square to square, so a frame needs no script. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Point } from '~/gestures';
  import { later } from '~/kit/later';
  import { settings } from '~/state/settings.svelte';
  import Ink from './art/Ink.svelte';

  interface Props {
    square: Point;
    name: string;
    /** For what is not there now: the future, or another run. */
    isFaint?: boolean;
    /** For what must be read, whoever stands on it or in front of it. */
    isLabel?: boolean;
    children: Snippet;
  }

  const { square, name, isFaint = false, isLabel = false, children }: Props = $props();

  /** How much of a step `Legs` are apart for. */
  const STRIDE_MS = 150;
  /** In rows. No figure reaches further up than the next one. */
  const LABEL_LEAD = 2;

  /** Each change of foot plays one step, so a figure is still whenever time is. */
  let foot = $state<'left' | 'right'>();
  let isStriding = $state(false);
  /** 1 if it last went right and -1 if left, for a drawing to turn by. */
  let way = $state(1);
  let last = untrack(() => square);

  $effect.pre(() => {
    if (square.x === last.x && square.y === last.y) return;
    if (square.x !== last.x) way = Math.sign(square.x - last.x);
    if (!isFaint && !settings.isCalm) foot = untrack(() => foot) === 'left' ? 'right' : 'left';
    last = square;
  });

  $effect(() => {
    if (!foot) return;
    isStriding = true;
    return later(STRIDE_MS, () => (isStriding = false));
  });
</script>

<div
  class={['piece', { isFaint }]}
  data-piece={name}
  style:translate="{square.x * 100}% {square.y * 100}%"
  style:z-index={square.y + 1 + (isLabel ? LABEL_LEAD : 0)}
>
  <div data-foot={foot} data-stride={isStriding ? foot : undefined} style:--way={way}>
    <Ink>{@render children()}</Ink>
  </div>
</div>

<style>
  div {
    position: absolute;
    width: var(--square);
    height: var(--square);
  }
  .piece {
    transition: translate var(--glide, 250ms) linear;
    will-change: translate;
  }
  .isFaint {
    --glide: 90ms;
    opacity: 0.6;
  }
  [data-foot] {
    transform-origin: 50% 90%;
    will-change: transform;
  }
  [data-foot='left'] {
    animation: bob-left 250ms ease-in-out;
  }
  [data-foot='right'] {
    animation: bob-right 250ms ease-in-out;
  }
  @keyframes bob-left {
    50% {
      transform: translateY(-6%) rotate(-3deg);
    }
  }
  @keyframes bob-right {
    50% {
      transform: translateY(-6%) rotate(3deg);
    }
  }
</style>
