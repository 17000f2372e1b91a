<!-- @component Darkness, or the lamplit patch where it can fall. It lies under all else, which stays plain to see. -->
<script lang="ts">
  import { CIRCUIT_COLOURS, circuitsOf } from '../../circuits';
  import type { GroundProps } from '../kind';
  import { boxOf } from './area';

  const { plan, watch }: GroundProps = $props();
</script>

{#each watch.blackouts as blackout, index (index)}
  {const { isDark, wiring } = $derived(blackout)}
  {const box = $derived(boxOf(plan, blackout))}
  {const circuit = $derived(circuitsOf(wiring)[0])}
  <g class="blackout" data-dark={isDark} fill="none">
    <rect {...box} fill={isDark ? '#0b1030' : '#fffbe0'} opacity={isDark ? 0.76 : 0.3} stroke="none" />
    {#if circuit}
      {const edge = $derived({ x: box.x + 3, y: box.y + 3, width: box.width - 6, height: box.height - 6 })}
      <g stroke-dasharray="9 7" opacity={isDark ? 0.6 : 1}>
        <rect {...edge} rx="4" stroke-width="3.6" />
        <rect {...edge} rx="4" stroke={CIRCUIT_COLOURS[circuit]} stroke-width="1.8" />
      </g>
    {/if}
  </g>
{/each}
