<!-- @component A glazed opening in the door, with a drawing behind it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { brass } from './paints';

  const { label, viewBox, children }: { label: string; viewBox: string; children: Snippet } = $props();
</script>

<div role="img" aria-label={label} style:--frame={brass.mid}>
  <svg {viewBox}>{@render children()}</svg>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: var(--outline);
    border-radius: 14px;
    background:
      radial-gradient(circle, #ffffff12 1.2px, transparent 1.6px) 0 0 / 8px 8px,
      var(--night-dark);
    box-shadow: var(--shadow);
    will-change: transform;
  }
  div::after {
    position: absolute;
    inset: 0;
    border-radius: 11px;
    background: linear-gradient(120deg, #0000 62%, #fff1 0 72%, #0000 0 75%, #fff1 0 78%, #0000 0);
    box-shadow:
      inset 0 0 0 4px var(--frame),
      inset 0 0 0 6.5px var(--ink);
    content: '';
  }
  svg {
    position: absolute;
    inset: 7px;
    width: calc(100% - 14px);
    height: calc(100% - 14px);
    overflow: visible;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
</style>
