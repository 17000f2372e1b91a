<!-- @component The one square on which each dog catches. -->
<script lang="ts">
  import { filled } from '../../art/shapes';
  import type { FloorProps } from '../kind';

  const { plan, watch, opacityOf }: FloorProps = $props();
</script>

{#each watch.dogs as { sees }, index (index)}
  <path
    class="watched"
    d={filled(sees.map(plan.squareOf))}
    fill="var(--red)"
    fill-opacity="0.35"
    stroke="var(--red)"
    opacity={opacityOf({ kind: 'dog', index })}
  />
{/each}
