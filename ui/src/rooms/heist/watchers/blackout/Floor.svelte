<!-- @component Each blackout's lamp, which hangs between two squares so as to hide neither. -->
<script lang="ts">
  import Lamp from '../../art/Lamp.svelte';
  import { placed } from '../../art/shapes';
  import type { GroundProps } from '../kind';
  import { middleOf } from './area';

  const { plan, watch }: GroundProps = $props();
</script>

{#each watch.blackouts as blackout, index (index)}
  <g transform="{placed(plan.squareOf(middleOf(blackout)))} translate(-6 -15) scale(0.9)">
    <Lamp isLit={!blackout.isDark} />
  </g>
{/each}
