<script lang="ts">
  import Camera from '../../art/Camera.svelte';
  import Piece from '../../Piece.svelte';
  import type { FiguresProps } from '../kind';

  const { viewport, watch, ahead }: FiguresProps = $props();
  const { plan } = $derived(viewport);
</script>

{#each (ahead ?? watch).cameras as { at, facing, isOff }, index (index)}
  <Piece name="camera" square={plan.squareOf(at)}><Camera degrees={plan.degreesOf(facing)} {isOff} /></Piece>
{/each}
