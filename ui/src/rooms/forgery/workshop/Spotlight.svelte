<!-- @component A dialog's picture: a dark panel with a pool of light. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--picture, min(14rem, 27vh));
    padding: 10px;
    overflow: hidden;
    border: var(--outline);
    background:
      conic-gradient(from 155deg at 50% -30%, #6d82bd59 50deg, transparent 0), var(--halftone), var(--night);
    color: var(--paper);
  }
  div > :global(svg) {
    width: 100%;
    height: 100%;
  }
</style>
