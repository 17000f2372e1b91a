<!-- @component An item's picture, of 4 by 3. One that a server sent and that cannot be drawn gives way to its game's cover. -->
<script lang="ts">
  import type { GameId, ItemCover } from '~/bindings';
  import { prizeUrl } from '~/shared/prizes';
  import LevelPreview from '../LevelPreview.svelte';
  import { manifestOf } from '../manifest';

  const { cover }: { cover: ItemCover } = $props();
  const { Thumbnail } = manifestOf('shadow');
</script>

{#snippet plain(game: GameId)}<img src={manifestOf(game).cover} alt="" draggable="false" />{/snippet}

<span class={['picture', cover.kind]} aria-hidden="true">
  {#if cover.kind === 'job'}
    <img class="prize" src={prizeUrl(cover.prize)} alt="" draggable="false" />
    <span class="stages">
      {#each cover.games as game, index (index)}{@render plain(game)}{/each}
    </span>
  {:else if cover.kind === 'design'}
    <span class="plinth"><Thumbnail design={cover.thumbnail} /></span>
  {:else if cover.preview}
    {const game = $derived(cover.game)}
    <svelte:boundary>
      <LevelPreview {game} preview={cover.preview} />
      {#snippet failed()}{@render plain(game)}{/snippet}
    </svelte:boundary>
  {:else}
    {@render plain(cover.game)}
  {/if}
</span>

<style>
  .picture {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    background: var(--halftone), var(--night-light);
  }
  .picture > :global(*) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .job {
    background: repeating-conic-gradient(at 50% 40%, var(--paper-light) 0 12deg, var(--teal-light) 0 24deg);
  }
  .design {
    background:
      radial-gradient(circle, var(--paper-dark) 56%, transparent 57%), var(--halftone), var(--night-light);
  }
  .prize {
    padding: 3% 0 19%;
  }
  .plinth {
    display: flex;
    justify-content: center;
    padding: 5%;
  }
  .plinth > :global(*) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .picture > .stages {
    top: 76%;
    display: flex;
    gap: 2px;
    height: 24%;
    padding-top: 2px;
    background: var(--ink);
  }
  .stages img {
    flex: 1;
    min-width: 0;
    object-fit: cover;
  }
</style>
