<!-- @component A figure on the map. The compositor glides it from square to square, so a frame needs no script. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '~/gestures';
  import Ink from './art/Ink.svelte';

  interface Props {
    square: Point;
    name: string;
    /** For what is not there now: the future, or another run. */
    isFaint?: boolean;
    isWalking?: boolean;
    children: Snippet;
  }

  const { square, name, isFaint = false, isWalking = false, children }: Props = $props();
</script>

<div
  class={['piece', { isFaint }]}
  data-piece={name}
  style:translate="{square.x * 100}% {square.y * 100}%"
  style:z-index={square.y + 1}
>
  <div class={{ isWalking }}><Ink>{@render children()}</Ink></div>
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
  .isWalking {
    transform-origin: 50% 90%;
    animation: waddle 250ms ease-in-out infinite alternate;
  }
  @keyframes waddle {
    from {
      rotate: -6deg;
    }
    to {
      rotate: 6deg;
    }
  }
</style>
