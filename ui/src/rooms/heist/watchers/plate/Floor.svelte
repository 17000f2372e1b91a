<!-- @component The plates. One that stays down shows for how long, and counts that off once it is left. -->
<script lang="ts">
  import Plate from '../../art/Plate.svelte';
  import { placed } from '../../art/shapes';
  import Tag from '../../art/Tag.svelte';
  import { CIRCUIT_COLOURS } from '../../circuits';
  import type { GroundProps } from '../kind';

  const { plan, watch }: GroundProps = $props();
</script>

{#each watch.plates as { at, circuit, isOn, hold, holdLeft }, index (index)}
  {const colour = $derived(CIRCUIT_COLOURS[circuit])}
  <g class="plate" data-on={isOn} transform={placed(plan.squareOf(at))}>
    <Plate {colour} isDown={isOn} />
    {#if hold > 0}
      <g transform="translate(0 14)">
        {#if isOn}<Tag ticks={holdLeft} fill="var(--ink)" ink={colour} />{:else}<Tag ticks={hold} />{/if}
      </g>
    {/if}
  </g>
{/each}
