<!-- @component Two legs over a shadow that marks their square. They take a step whenever their `Piece` does. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Seen from in front or behind, legs lift rather than swing. */
    gait: 'stride' | 'run' | 'march';
    /** How far each hip is from the middle. */
    stance: number;
    /** One leg, hanging from the origin. */
    children: Snippet<[side: number]>;
  }

  const { gait, stance, children }: Props = $props();
</script>

<ellipse cy="14" rx="15" ry="5" fill="var(--ink)" fill-opacity="0.4" stroke="none" />
{#each [-1, 1] as side (side)}
  <g transform="translate({side * stance} 3)">
    <g class={[gait, side < 0 ? 'left' : 'right']}>{@render children(side)}</g>
  </g>
{/each}

<style>
  .stride {
    --reach: rotate(-42deg);
    --push: rotate(38deg);
  }
  .run {
    --reach: rotate(-70deg);
    --push: rotate(65deg);
  }
  .march {
    --reach: translateY(-5px);
    --push: translateY(2px);
  }
  /* Held poses, as in a flip book. An animation would restyle and repaint the figure on every frame. */
  :global([data-stride='left']) .left,
  :global([data-stride='right']) .right {
    transform: var(--reach);
  }
  :global([data-stride='left']) .right,
  :global([data-stride='right']) .left {
    transform: var(--push);
  }
</style>
