<!-- @component A sleeve or a trouser leg, which narrows after its joint. -->
<script lang="ts">
  import type { Spot } from './poses';

  interface Props {
    from: Spot;
    joint: Spot;
    to: Spot;
    width: number;
    colour: string;
    isStriped?: boolean;
  }

  const { from, joint, to, width, colour, isStriped = false }: Props = $props();
  const [upper, whole] = $derived([`M${from}L${joint}`, `M${from}L${joint}L${to}`]);
</script>

<path d={upper} stroke-width={width + 7} />
<path d={whole} stroke-width={width + 5} />
<path d={upper} stroke={colour} stroke-width={width + 2} />
<path d={whole} stroke={colour} stroke-width={width} />
{#if isStriped}
  <g stroke-width={width + 3} stroke-linecap="butt">
    <path d={upper} pathLength="10" stroke-dasharray="0 1 2 2 2 9" />
    <path d="M{joint}L{to}" pathLength="10" stroke-dasharray="0 2 2 2 2 9" />
  </g>
{/if}
