<!-- @component The way that the thieves went, which is inked in gold once they are away. -->
<script lang="ts">
  import type { HeistCell } from '~/bindings';
  import { polyline } from './art/shapes';
  import type { Plan } from './plan';

  const { walks, plan }: { walks: HeistCell[][]; plan: Plan } = $props();

  /** A walk of any length appears in at most this many strokes. */
  const STROKES = 16;
  const PENS = [
    { stroke: 'var(--ink)', width: 10 },
    { stroke: 'var(--gold)', width: 5.5 },
  ];

  const strokes = $derived(
    walks
      .filter((walk) => walk.length > 1)
      .flatMap((walk) => {
        const length = Math.ceil(walk.length / STROKES);
        return Array.from({ length: Math.ceil((walk.length - 1) / length) }, (_, index) => ({
          points: polyline(walk.slice(index * length, (index + 1) * length + 1).map(plan.squareOf)),
          share: (index * length) / walk.length,
        }));
      }),
  );
</script>

<g class="footsteps" fill="none">
  {#each PENS as { stroke, width } (stroke)}
    {#each strokes as { points, share }, index (index)}
      <polyline {points} {stroke} stroke-width={width} style:--share={share} />
    {/each}
  {/each}
</g>

<style>
  polyline {
    animation: ink 100ms calc(var(--share) * 1.4s) backwards;
  }
  @keyframes ink {
    from {
      opacity: 0;
    }
  }
</style>
