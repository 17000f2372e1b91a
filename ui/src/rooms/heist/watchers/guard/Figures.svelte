<!-- @component The guards. Those who have moved by the moment ahead are shown twice, and the rest look as they will. -->
<script lang="ts">
  import Guard from '../../art/Guard.svelte';
  import Piece from '../../Piece.svelte';
  import { isSame } from '../../plan';
  import type { FiguresProps } from '../kind';

  const { viewport, watch, ahead, culprit, setting }: FiguresProps = $props();
  const { plan } = $derived(viewport);

  /** Those off the board cost nothing. */
  const guards = $derived(
    watch.guards
      .map((guard, index) => ({ guard, index, later: ahead?.guards[index] ?? guard }))
      .filter(({ guard, later }) => viewport.shows(guard.at) || viewport.shows(later.at)),
  );
</script>

{#each guards as { guard, index, later } (index)}
  {const stays = $derived(isSame(later.at, guard.at))}
  {const { facing, mood } = $derived(stays ? later : guard)}
  {const isCulprit = $derived(culprit?.kind === 'guard' && culprit.index === index)}
  <Piece name="guard" square={plan.squareOf(guard.at)}>
    <Guard degrees={plan.degreesOf(facing)} kind={index} {setting} mood={isCulprit ? 'alarmed' : mood} />
  </Piece>
  {#if !stays}
    <Piece name="guard-ahead" square={plan.squareOf(later.at)} isFaint>
      <Guard degrees={plan.degreesOf(later.facing)} kind={index} {setting} />
    </Piece>
  {/if}
{/each}
