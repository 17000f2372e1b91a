<!-- @component Paths, one over another. -->
<script lang="ts">
  import type { Shape } from './shapes';

  const { of: shapes = [] }: { of?: Shape[] } = $props();
</script>

{#each shapes as [d, fill, width, stroke], index (index)}
  <path {d} {fill} {stroke} stroke-width={width} />
{/each}
