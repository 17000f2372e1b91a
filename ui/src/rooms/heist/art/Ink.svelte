<!-- @component A drawing in the museum's pen, which fills its positioned parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CELL } from './shapes';

  /** Without a size, it is one square round (0, 0). */
  const { size, children }: { size?: { columns: number; rows: number }; children: Snippet } = $props();
  const viewBox = $derived(
    size ? `0 0 ${size.columns * CELL} ${size.rows * CELL}` : `${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`,
  );
</script>

<svg {viewBox} aria-hidden="true">{@render children()}</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
