<!-- @component A level of any game, drawn by that room's `Preview.svelte`. It fills a dark box of 4 by 3. -->
<script lang="ts">
  import type { GameId } from '~/bindings';
  import { manifestOf } from './manifest';

  const { game, preview }: { game: GameId; preview: unknown } = $props();
</script>

{#await manifestOf(game).loadPreview() then { default: Preview }}
  {#if preview}<Preview preview={preview as never} />{/if}
{/await}
