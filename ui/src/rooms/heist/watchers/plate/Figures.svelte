<!-- @component A plate that stays down shows for how long, over any route, and counts that off once it is left. -->
<script lang="ts">
  import Tag from '../../art/Tag.svelte';
  import { CIRCUIT_COLOURS } from '../../circuits';
  import Piece from '../../Piece.svelte';
  import type { FiguresProps } from '../kind';

  const { viewport, watch, ahead }: FiguresProps = $props();
  const timed = $derived((ahead ?? watch).plates.filter(({ hold }) => hold > 0));
</script>

{#each timed as { at, circuit, isOn, hold, holdLeft }, index (index)}
  <Piece name="hold" square={viewport.plan.squareOf(at)} isLabel>
    <g transform="translate(0 14)">
      {#if isOn}<Tag ticks={holdLeft} fill={CIRCUIT_COLOURS[circuit]} />{:else}<Tag ticks={hold} />{/if}
    </g>
  </Piece>
{/each}
