<!-- @component Wire cutters, with their jaws on `at` and their handles to one side. -->
<script lang="ts">
  import type { Point } from '~/gestures';

  const { at, size, isFlipped }: { at: Point; size: number; isFlipped: boolean } = $props();
</script>

<g
  class="cutters"
  transform="translate({at.x} {at.y}) scale({isFlipped ? -size : size} {size}) rotate(18) translate(22 0)"
  stroke="var(--ink)"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  {#each [1, -1] as side (side)}
    <g transform="scale(1 {side})">
      <path d="M6 4q30 24 66 17" fill="none" stroke-width="16" />
      <path d="M6 4q30 24 66 17" fill="none" stroke="var(--teal-light)" stroke-width="9" />
      <path d="M12 8Q6-22-32-15L-8 1z" fill="#c3cad8" stroke-width="3.5" />
    </g>
  {/each}
  <circle r="4.5" fill="var(--gold)" stroke-width="3" />
</g>
