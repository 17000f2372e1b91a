<!-- @component The plates, each small enough to show whether its square is watched. -->
<script lang="ts">
  import Plate from '../../art/Plate.svelte';
  import { placed } from '../../art/shapes';
  import { CIRCUIT_COLOURS } from '../../circuits';
  import type { GroundProps } from '../kind';

  const { plan, watch }: GroundProps = $props();
</script>

{#each watch.plates as { at, circuit, isOn }, index (index)}
  <g class="plate" data-on={isOn} transform="{placed(plan.squareOf(at))} scale(0.78)">
    <Plate colour={CIRCUIT_COLOURS[circuit]} isDown={isOn} />
  </g>
{/each}
