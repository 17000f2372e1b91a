<!-- @component A board that fills the screen, with its controls under the thumbs and never on top of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Caption from './Caption.svelte';

  interface Props {
    /** Fills a framed, positioned box. */
    children: Snippet;
    /** Below the board when upright and beside it when wide, in a wrapping flex box. */
    controls?: Snippet;
    /** One line from the narrator. Pass an empty one to keep its room, so that the board does not jump. */
    caption?: string | null;
  }

  const { children, controls, caption }: Props = $props();
</script>

<div class="layout">
  {#if typeof caption === 'string'}
    <div class="caption in-play" role="status">
      {#if caption}<Caption>{caption}</Caption>{/if}
    </div>
  {/if}
  <div class="paper board">{@render children()}</div>
  {#if controls}<div class="scroller in-play"><div class="row controls">{@render controls()}</div></div>{/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template: 'caption' auto 'board' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
    height: 100%;
  }
  .caption {
    display: grid;
    grid-area: caption;
    place-items: center;
    min-height: calc(3.1em + 14px);
    padding-bottom: 8px;
    font-size: min(1rem, 6.5vmin);
  }
  /* A floating notice takes its place, and would otherwise leave it half read. */
  :global(body:has(.notice:not([data-docked], dialog *))) .caption {
    opacity: 0;
  }
  .board {
    position: relative;
    grid-area: board;
    overflow: hidden;
    background: var(--night-dark);
    color: var(--paper);
  }
  .scroller {
    display: grid;
    grid-area: controls;
  }
  .controls {
    min-width: 0;
    gap: 8px;
    padding-top: 12px;
  }
  /* Room for a long caption at large text sizes too, since it changes under a moving finger. */
  @media (max-width: 500px) {
    .caption {
      min-height: calc(max(3.1em, 8.3em - 83px) + 14px);
    }
  }
  @media (orientation: landscape) {
    .layout {
      grid-template: 'caption controls' auto 'board controls' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    .caption {
      min-height: calc(1.85em + 14px);
    }
    .scroller {
      overflow: hidden auto;
    }
    /* Margins centre it, so that its top can be scrolled to when it does not fit. */
    .controls {
      flex-direction: column;
      flex-wrap: nowrap;
      align-items: stretch;
      margin-block: auto;
      padding: 0 4px 4px 14px;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .controls {
      display: grid;
      grid-template-columns: repeat(2, auto);
    }
    .caption {
      font-size: min(0.9rem, 6.5vmin);
      min-height: calc(max(2.05em, 4.2em - 32px) + 14px);
    }
  }
</style>
