<!-- @component One dog in its gait, with the signs of its mood. -->
<script lang="ts">
  import Dog from '../../art/Dog.svelte';
  import type { Gait } from './gait';

  const { gait, isStretched = false }: { gait: Gait; isStretched?: boolean } = $props();
  const { pose, facesLeft, slope } = $derived(gait);

  const SLOPE_DEGREES = 38;
  const SNORES = [
    'translate(5 -9) scale(0.7)',
    'translate(11 -16) scale(0.9)',
    'translate(19 -24) scale(1.15)',
  ];
</script>

{#snippet sign(d: string, colour: string)}
  <path {d} fill="none" stroke-width="4.6" />
  <path {d} fill="none" stroke={colour} stroke-width="2" />
{/snippet}

<g data-pose={pose}>
  <ellipse cy="16" rx="16" ry="4" fill="var(--ink)" stroke="none" opacity="0.35" />
  <g transform="scale({facesLeft ? -1 : 1} 1) rotate({slope * SLOPE_DEGREES})">
    <g class={pose}><Dog {pose} {isStretched} /></g>
    {#if pose === 'running'}<path d="M-22-5h-5m4 6h-7" stroke="var(--paper-light)" />{/if}
  </g>
  {#if pose === 'asleep' || pose === 'giving-up'}
    {#each SNORES as transform, index (index)}
      <g class="snore" {transform} style:--index={index}>{@render sign('M-3-3.5h6l-6 7h6', 'white')}</g>
    {/each}
  {:else if pose === 'waking'}
    {@render sign('m-9-26 1 8m.6 5h0', '#ff6a5a')}
  {/if}
</g>

<style>
  .waking {
    animation: bound 250ms ease-out;
  }
  .giving-up {
    animation: flop 300ms ease-in;
  }
  /* In steps, so that a sleeping dog costs a few repaints a second. */
  .snore {
    animation: snore 2400ms calc(var(--index) * 400ms) step-end var(--loops, infinite) backwards;
  }
  @keyframes bound {
    50% {
      translate: 0 -10px;
    }
  }
  @keyframes flop {
    from {
      translate: 0 -7px;
    }
  }
  @keyframes snore {
    83.33% {
      opacity: 0;
    }
  }
</style>
