<!-- @component The bell, with the time that it leaves for getting out. -->
<script lang="ts">
  import Bell from '../../art/Bell.svelte';
  import Tag from '../../art/Tag.svelte';
  import Piece from '../../Piece.svelte';
  import type { FiguresProps } from '../kind';

  const { viewport, watch, ahead }: FiguresProps = $props();
</script>

{#each (ahead ?? watch).alarms as { at, isRinging, ticksLeft }, index (index)}
  <Piece name="alarm" square={viewport.plan.squareOf(at)}>
    {#if ticksLeft === null}
      <g transform="translate(0 3)"><Bell {isRinging} /></g>
    {:else}
      <g transform="translate(0 9) scale(0.8)"><Bell {isRinging} /></g>
      <!-- Above the bell, where the head of whoever stands under it does not reach. -->
      <g transform="translate(0 -12) scale(1.1)">
        {#if isRinging}<Tag ticks={ticksLeft} fill="var(--red)" ink="white" />{:else}<Tag
            ticks={ticksLeft}
          />{/if}
      </g>
    {/if}
  </Piece>
{/each}
