<!-- @component A sparkle on a square. It is a layer of its own, and soon rests, so a still board costs nothing. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import Ink from './Ink.svelte';

  const { square }: { square: Point } = $props();
</script>

<div style:translate="{(square.x + 0.36) * 100}% {(square.y - 0.45) * 100}%">
  <Ink><path d="M0-7q0 7 7 7-7 0-7 7 0-7-7-7 7 0 7-7z" fill="white" stroke-width="1" /></Ink>
</div>

<style>
  div {
    position: absolute;
    z-index: 1;
    width: var(--square);
    height: var(--square);
    animation: glint 1.6s ease-in-out 4;
  }
  @keyframes glint {
    30% {
      scale: 0.2;
    }
    60% {
      scale: 1.5;
    }
  }
</style>
