<!-- @component A game's front door: its chapters, endless play and the player's own levels. -->
<script lang="ts">
  import Hash from '@lucide/svelte/icons/hash';
  import History from '@lucide/svelte/icons/history';
  import type { Snippet } from 'svelte';
  import type { LevelCard } from '~/bindings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Heading from '~/kit/Heading.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { details, localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { roomOf } from '~/state/rooms';
  import ByNumber from './ByNumber.svelte';
  import { freshLevel, type GameInfo } from './game';
  import LevelTile from './LevelTile.svelte';
  import OwnLevelActions from './OwnLevelActions.svelte';

  interface Props {
    game: GameInfo;
    /** Buttons above the chapters, such as the way to an editor. */
    doors?: Snippet;
    /** More buttons under each of the player's own levels. */
    ownActions?: Snippet<[LevelCard]>;
  }

  const { game, doors, ownActions }: Props = $props();
  let asksNumber = $state(false);
</script>

{#snippet tile(card: LevelCard, number?: number, isNext?: boolean)}
  <LevelTile game={game.id} {card} {number} {isNext} onclick={() => navigation.play(game.id, card.level)} />
{/snippet}

<Screen title={t.shell.rooms[roomOf(game.id)].name} help={game.help} scrolls>
  {#snippet tools()}
    <OpenButton />
  {/snippet}
  <Loaded load={() => call('play.levels', game.id)}>
    {#snippet children({ chapters, own }, reload)}
      {const campaign = $derived(chapters.flatMap((chapter) => chapter.levels))}
      {const next = $derived(campaign.find((card) => !card.stars[0]))}
      <div class="shelves" style:--most-tiles={Math.max(...chapters.map(({ levels }) => levels.length))}>
        {#if doors}<div class="row">{@render doors()}</div>{/if}
        {#if own.length > 0}
          <section>
            <Heading text={t.play.ownLevels} />
            <ul class="tiles own">
              {#each own as card (card.level)}
                <li>
                  {@render tile(card)}
                  <div class="row">
                    {@render ownActions?.(card)}
                    {#if card.level.from === 'stored'}<OwnLevelActions
                        digest={card.level.digest}
                        title={card.title}
                        onchange={reload}
                      />{/if}
                  </div>
                </li>
              {/each}
            </ul>
          </section>
        {/if}
        {#each chapters as chapter (chapter.title)}
          <section>
            <Heading text={localise(chapter.title)} />
            <ul class="tiles">
              {#each chapter.levels as card (card.level)}
                <li>{@render tile(card, campaign.indexOf(card) + 1, card === next)}</li>
              {/each}
            </ul>
          </section>
        {/each}
        <section class="paper endless">
          <Heading text={t.play.endless} />
          <p>{t.play.endlessLine}</p>
          <div class="row">
            {#each t.play.difficulties as name, index (name)}
              <Button
                label={details(`${index + 1}`, name)}
                onclick={() => navigation.play(game.id, freshLevel(index + 1))}
              />
            {/each}
          </div>
          <div class="row">
            <Button label={t.recent.byNumber} icon={Hash} tone="teal" onclick={() => (asksNumber = true)} />
            <Button
              label={t.recent.title}
              icon={History}
              tone="teal"
              onclick={() => navigation.go({ room: 'recent' })}
            />
          </div>
        </section>
      </div>
    {/snippet}
  </Loaded>
</Screen>

{#if asksNumber}<ByNumber game={game.id} onclose={() => (asksNumber = false)} />{/if}

<style>
  /* Wide enough for three buttons under a card. */
  .own {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 3 * var(--touch) + 18px), 1fr));
  }
  .own li {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 10px;
  }
  .own .row {
    gap: 6px;
  }
  .endless {
    justify-items: center;
    gap: 10px;
    padding: 14px 14px 18px;
    background: var(--halftone), var(--paper);
    font-weight: 700;
    text-align: center;
  }
</style>
