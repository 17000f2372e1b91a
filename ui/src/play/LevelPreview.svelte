<!-- @component A level of any game, drawn by that room's `Preview.svelte`. It fills a dark box of 4 by 3. -->
<script lang="ts">
  import type { GameId } from '~/bindings';
  import { loadPreview, roomOf } from '~/state/rooms';

  const { game, preview }: { game: GameId; preview: unknown } = $props();
</script>

{#await loadPreview(roomOf(game)) then Preview}
  {#if preview}<Preview {preview} />{/if}
{/await}
