<!-- @component A stitched ring in each bay, which fills while a thing rests there. -->
<script lang="ts">
  import type { PickpocketSwap } from '~/bindings';
  import { UNIT, drawn } from '../art/ways';

  const { swap, parkedIn }: { swap: PickpocketSwap; parkedIn?: number | null } = $props();
</script>

{#each swap.bays.map(drawn) as { x, y }, index (index)}
  <g transform="translate({x} {y})" fill="none" stroke="var(--teal)" stroke-linecap="round">
    <circle
      r={swap.bayWidth / UNIT / 2 - 16}
      fill="var(--teal)"
      fill-opacity={index === parkedIn ? 0.5 : 0.16}
      stroke-width="10"
      stroke-dasharray={index === parkedIn ? undefined : '20 20'}
    />
    <path d="M-22 36v-72m-20 22l20-22 20 22M22-36v72m-20-22l20 22 20-22" stroke-width="10" />
  </g>
{/each}
