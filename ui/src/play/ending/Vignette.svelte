<!--
@component The sheet on which a victory scene is drawn: 320 by 200, at the foot of a box of any shape.
A scene's styles are its last frame, and its animations lead up to that within two seconds. So without them it is a still.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The sound word, which is lettered at the top as the alias reacts. */
    word: string;
    /** Fills the box behind the drawing. */
    backdrop?: Snippet;
    /** What should reach the box's edges must go far past the sheet's. */
    children: Snippet;
  }

  const { word, backdrop, children }: Props = $props();
</script>

<div class="vignette">
  {@render backdrop?.()}
  <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMax">{@render children()}</svg>
  <span class="title inked">{word}</span>
</div>

<style>
  .vignette {
    --reacts-at: 900ms;
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    background: var(--halftone), var(--night-light);
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
  span {
    --drop: 0.1em;
    position: absolute;
    top: 5%;
    left: 4%;
    max-width: 60%;
    color: var(--caption);
    font-size: min(11cqw, 16cqh);
    rotate: -6deg;
    animation: slam 200ms var(--reacts-at) ease-out backwards;
  }
  @keyframes slam {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
