<!-- @component A game's front door: its chapters, endless play and the player's own levels. There are
too many levels to scroll through, so all the ways on are at the top. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import InfinityIcon from '@lucide/svelte/icons/infinity';
  import Landmark from '@lucide/svelte/icons/landmark';
  import type { Snippet } from 'svelte';
  import type { LevelCard, LevelChapter } from '~/bindings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Heading from '~/kit/Heading.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Screen from '~/kit/Screen.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { roomOf } from '~/state/rooms';
  import Door from './Door.svelte';
  import Endless from './Endless.svelte';
  import type { GameInfo } from './game';
  import LevelTile from './LevelTile.svelte';
  import NextUp from './NextUp.svelte';
  import OwnLevelActions from './OwnLevelActions.svelte';

  interface Props {
    game: GameInfo;
    /** Shows the side collection in place of the path. */
    isSide?: boolean;
    /** For a side collection that is not just more levels. Its door then has `line` in place of a count. */
    collection?: { name: string; line: string; icon: LucideIcon; preface: Snippet };
    /** Buttons above the chapters, such as the way to an editor. */
    doors?: Snippet;
    /** More buttons under each of the player's own levels. */
    ownActions?: Snippet<[LevelCard]>;
  }

  const { game, isSide = false, collection, doors, ownActions }: Props = $props();
  const sideName = $derived(collection?.name ?? t.play.collection);

  let showsEndless = $state(false);
  let nextTile = $state<HTMLElement>();

  const cardsOf = (chapters: LevelChapter[]) => chapters.flatMap(({ levels }) => levels);

  function tally(cards: LevelCard[]) {
    const stars = cards.flatMap((card) => card.stars);
    return { won: stars.filter(Boolean).length, of: stars.length };
  }

  function findNext() {
    nextTile?.scrollIntoView({ block: 'center' });
    nextTile?.querySelector('button')?.focus({ preventScroll: true });
  }

  function markNext(tile: HTMLElement, scrolls: boolean) {
    nextTile = tile;
    if (scrolls) tile.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet tile(card: LevelCard, number?: number, isNext?: boolean)}
  <LevelTile game={game.id} {card} {number} {isNext} onclick={() => navigation.play(game.id, card.level)} />
{/snippet}

{#snippet starsOf(cards: LevelCard[])}
  <span aria-hidden="true"><Stars stars={[true]} size={17} /> {t.play.tally(tally(cards))}</span>
  <span class="unseen">{t.shell.stars(tally(cards))}</span>
{/snippet}

<Screen title={isSide ? sideName : t.shell.rooms[roomOf(game.id)].name} help={game.help} scrolls>
  {#snippet tools()}
    <OpenButton />
  {/snippet}
  <Loaded isLive load={() => call('play.levels', game.id)}>
    {#snippet children(list, reload)}
      {const side = $derived(cardsOf(list.chapters.filter((chapter) => chapter.isSide)))}
      {const chapters = $derived(list.chapters.filter((chapter) => chapter.isSide === isSide))}
      {const campaign = $derived(cardsOf(chapters))}
      {const next = $derived(campaign.find((card) => !card.stars[0]))}
      <div class="shelves" style:--most-tiles={Math.max(...chapters.map(({ levels }) => levels.length))}>
        {#if !isSide}
          <div class="lobby">
            {#if next}
              <NextUp
                game={game.id}
                card={next}
                number={campaign.indexOf(next) + 1}
                of={campaign.length}
                onfind={findNext}
              />
            {/if}
            <div class="row">
              <Door label={t.play.endless} icon={InfinityIcon} onclick={() => (showsEndless = true)}>
                {t.play.endlessDoor}
              </Door>
              {@render doors?.()}
              {#if side.length > 0}<Door
                  label={sideName}
                  icon={collection?.icon ?? Landmark}
                  onclick={() => navigation.go({ room: roomOf(game.id), view: 'collection' })}
                >
                  {#if collection}{collection.line}{:else}{@render starsOf(side)}{/if}
                </Door>{/if}
            </div>
          </div>
        {:else}
          {@render collection?.preface()}
        {/if}
        {#if list.own.length > 0 && !isSide}
          <section>
            <Heading text={t.play.ownLevels} />
            <ul class="tiles own">
              {#each list.own as card (card.level)}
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
            <header>
              <Heading text={localise(chapter.title)} />
              <b>{@render starsOf(chapter.levels)}</b>
            </header>
            <ul class="tiles">
              {#each chapter.levels as card (card.level)}
                <li {@attach card === next && ((item) => markNext(item, isSide && !collection))}>
                  {@render tile(card, campaign.indexOf(card) + 1, card === next)}
                </li>
              {/each}
            </ul>
          </section>
        {/each}
      </div>
      {#if showsEndless}
        <Dialog title={t.play.endless} wide onclose={() => (showsEndless = false)}>
          <Endless game={game.id} {list} />
        </Dialog>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  .lobby {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
  }
  .lobby > .row {
    flex: 1 1 20rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  header b {
    position: relative;
    color: var(--paper-light);
  }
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
</style>
