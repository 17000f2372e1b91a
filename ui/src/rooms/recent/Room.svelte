<!-- @component The levels that were left unfinished or played lately, and any endless level by its number. -->
<script lang="ts">
  import type { RecentLevel } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Heading from '~/kit/Heading.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { details, t } from '~/messages';
  import { call } from '~/platform';
  import ByNumber from '~/play/ByNumber.svelte';
  import LevelTile from '~/play/LevelTile.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { roomOf } from '~/state/rooms';

  const PAGE = 24;
  const text = t.recent;
  let limit = $state(PAGE);
  let asksNumber = $state(false);

  function origin({ game, card: { level } }: RecentLevel): string {
    const room = t.shell.rooms[roomOf(game)].name;
    return details(room, level.from === 'endless' && t.play.difficulties[level.difficulty - 1]);
  }
</script>

{#snippet section(title: string, levels: RecentLevel[])}
  {#if levels.length > 0}
    <section>
      <Heading text={title} />
      <ul class="tiles">
        {#each levels as level (level.card.level)}
          {const { game, card } = $derived(level)}
          <li>
            <LevelTile {game} {card} note={origin(level)} onclick={() => navigation.play(game, card.level)} />
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<Screen title={text.title} scrolls>
  <Loaded isLive load={() => call('play.recent', limit)}>
    {#snippet children({ total, levels })}
      <div class="shelves">
        <div class="row">
          <Button label={text.byNumber} tone="teal" onclick={() => (asksNumber = true)} />
        </div>
        {@render section(
          text.unfinished,
          levels.filter(({ isUnfinished }) => isUnfinished),
        )}
        {@render section(
          text.played,
          levels.filter(({ isUnfinished }) => !isUnfinished),
        )}
        <div class="row">
          {#if total === 0}
            <Caption>{text.empty}</Caption>
          {:else if total > levels.length}
            <Button label={t.shell.showMore} onclick={() => (limit += PAGE)} />
          {/if}
        </div>
      </div>
    {/snippet}
  </Loaded>
</Screen>

{#if asksNumber}<ByNumber onclose={() => (asksNumber = false)} />{/if}
