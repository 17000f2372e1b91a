<!-- @component The brick wall of a crew's den, under a bare lamp. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 20px;
    max-width: 72rem;
    min-height: calc(100% - 6px);
    margin: 0 auto 6px;
    padding: clamp(10px, 3vmin, 28px);
    border: 4px solid var(--ink);
    background:
      radial-gradient(ellipse 75% 26rem at 50% 0, #f8dc7230 99.5%, #15131a60 100%),
      var(--halftone),
      url('../../shared/bricks.svg') 0 0 / 112px,
      #7c342c;
    box-shadow: var(--shadow);
    container-type: inline-size;
  }
</style>
