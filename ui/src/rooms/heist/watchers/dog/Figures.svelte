<script lang="ts">
  import type { FiguresProps } from '../kind';
  import Chaser from './Chaser.svelte';

  const { viewport, watch, ahead, culprit }: FiguresProps = $props();
</script>

{#each watch.dogs as dog, index (index)}
  <Chaser
    plan={viewport.plan}
    {dog}
    later={ahead?.dogs[index]}
    hasCaught={culprit?.kind === 'dog' && culprit.index === index}
  />
{/each}
