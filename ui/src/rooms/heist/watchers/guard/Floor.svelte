<!-- @component Each guard's way to a coin and back from it, or to his place in an alarm. -->
<script lang="ts">
  import Coin from '../../art/Coin.svelte';
  import { placed, polyline } from '../../art/shapes';
  import type { FloorProps } from '../kind';

  const { plan, watch }: FloorProps = $props();
</script>

{#each watch.guards.filter(({ route }) => route.length > 0) as { at, route, mood }, index (index)}
  <!-- Drawn from its far end, so that the dashes stay put as he walks. -->
  {const way = $derived([at, ...route].reverse().map(plan.squareOf))}
  <polyline
    class="errand"
    points={polyline(way)}
    fill="none"
    stroke={mood === 'alarmed' ? 'var(--red)' : '#3d56a3'}
    stroke-width="4"
    stroke-dasharray="6 7.33"
  />
  {#if way[0] && mood !== 'returning' && mood !== 'alarmed'}<g transform={placed(way[0])}><Coin /></g>{/if}
{/each}
