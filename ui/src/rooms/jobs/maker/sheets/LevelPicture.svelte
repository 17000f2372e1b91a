<!-- @component Any level, as its card would show it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameId, LevelRef } from '~/bindings';
  import { call } from '~/platform';
  import LevelPreview from '~/play/LevelPreview.svelte';

  const { game, level }: { game: GameId; level: LevelRef } = $props();
  // Every edit brings a new draft, and with it an equal level.
  const name = $derived(JSON.stringify({ game, level }));
</script>

<div aria-hidden="true">
  {#key name}
    {const subject = untrack(() => ({ game, level }))}
    {#await call('maker.preview', subject) then preview}<LevelPreview game={subject.game} {preview} />{/await}
  {/key}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border: var(--outline);
    background: var(--halftone), var(--night-light);
  }
</style>
