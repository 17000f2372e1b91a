<!-- @component A won figure's name and its line of story. It keeps its room while it waits, so that the stage does not jump. -->
<script lang="ts">
  import type { ShadowFigure } from '~/bindings';
  import Caption from '~/kit/Caption.svelte';
  import { localise, t } from '~/messages';

  const { figure, isShown }: { figure: ShadowFigure; isShown: boolean } = $props();
</script>

<div class={{ isShown }} role="status">
  <h2 class="inked"><bdi>{figure.name ? localise(figure.name) : t.clued.unnamed}</bdi></h2>
  {#if figure.story}<Caption><bdi>{localise(figure.story)}</bdi></Caption>{/if}
</div>

<style>
  div {
    z-index: 1;
    display: grid;
    grid-area: plaque;
    align-content: center;
    justify-items: center;
    gap: 2px;
    padding: 0 10px 8px;
    font-size: min(1rem, 3.7vmin);
    text-align: center;
    visibility: hidden;
    pointer-events: none;
  }
  h2 {
    margin-top: -0.6em;
    color: var(--gold);
    font-size: 2.5em;
    overflow-wrap: anywhere;
    rotate: -3deg;
  }
  .isShown {
    visibility: visible;
    animation: slam 0.25s ease-out;
  }
  @keyframes slam {
    from {
      scale: 1.6;
      opacity: 0;
    }
  }
</style>
