<!-- @component The guards and cameras. -->
<script lang="ts">
  import type { HeistWatch, HeistWatcher } from '~/bindings';
  import { t } from '~/messages';
  import Camera from './art/Camera.svelte';
  import Guard from './art/Guard.svelte';
  import Piece from './Piece.svelte';
  import { isSame, type Plan } from './plan';

  interface Props {
    plan: Plan;
    watch: HeistWatch;
    /** Another moment. Guards who have moved by then are shown twice, and the rest look as they will. */
    ahead?: HeistWatch;
    culprit?: HeistWatcher;
  }

  const { plan, watch, ahead, culprit }: Props = $props();
</script>

{#each (ahead ?? watch).cameras as { at, facing }, index (index)}
  <Piece name="camera" square={plan.squareOf(at)}><Camera degrees={plan.degreesOf(facing)} /></Piece>
{/each}
{#each watch.guards as guard, index (index)}
  {const later = $derived(ahead?.guards[index] ?? guard)}
  {const stays = $derived(isSame(later.at, guard.at))}
  {const { facing, mood } = $derived(stays ? later : guard)}
  {const isAlarmed = $derived(culprit?.kind === 'guard' && culprit.index === index)}
  <Piece name="guard" square={plan.squareOf(guard.at)}>
    <Guard
      degrees={plan.degreesOf(facing)}
      kind={index}
      says={t.heist.says[isAlarmed ? 'alarmed' : mood]}
      {isAlarmed}
    />
  </Piece>
  {#if !stays}
    <Piece name="guard-ahead" square={plan.squareOf(later.at)} isFaint>
      <Guard degrees={plan.degreesOf(later.facing)} kind={index} />
    </Piece>
  {/if}
{/each}
