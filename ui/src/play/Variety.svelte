<!-- @component A level's variety, and its grade as pips. Nothing, if the variety goes without saying. -->
<script lang="ts">
  import type { GameId, LevelCard } from '~/bindings';
  import { t } from '~/messages';
  import { varietyName } from './manifest';

  const { game, card }: { game: GameId; card: LevelCard } = $props();
  const name = $derived(varietyName(game, card.variety));
</script>

{#if name}
  <span class="variety">
    {name}
    {#if card.grade}
      <span class="pips" role="img" aria-label={t.play.grade({ grade: card.grade })}>
        {#each t.play.difficulties as step, index (step)}<i class={{ isFull: index < card.grade }}></i>{/each}
      </span>
    {/if}
  </span>
{/if}

<style>
  .variety {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 5px;
    padding: 0 4px 2px;
    background: var(--ink);
    color: var(--paper-light);
    font-size: 0.7rem;
    font-weight: 700;
  }
  .pips {
    display: flex;
    align-items: end;
    gap: 1.5px;
  }
  i {
    width: 0.4em;
    height: 0.25em;
    background: var(--paper-dark);
  }
  .isFull {
    height: 0.85em;
    background: var(--teal-light);
  }
</style>
