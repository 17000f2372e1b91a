<script lang="ts">
  import Lever from '../../art/Lever.svelte';
  import { placed } from '../../art/shapes';
  import { CIRCUIT_COLOURS } from '../../circuits';
  import type { GroundProps } from '../kind';

  const { plan, watch }: GroundProps = $props();
</script>

{#each watch.levers as { at, circuit, isOn }, index (index)}
  <g class="lever" data-on={isOn} transform={placed(plan.squareOf(at))}>
    <Lever colour={CIRCUIT_COLOURS[circuit]} {isOn} />
  </g>
{/each}
