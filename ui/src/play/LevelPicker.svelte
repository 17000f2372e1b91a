<!-- @component A game's front door: its chapters, endless play and the player's own levels. -->
<script lang="ts" generics="G extends GameName">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { LevelCard, RulesTypes } from '~/bindings';
  import OpenButton from '~/files/OpenButton.svelte';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/shell/navigation.svelte';
  import { roomOf } from '~/shell/rooms';
  import { freshLevel, type GameInfo, type GameName } from './game';
  import LevelTile from './LevelTile.svelte';

  interface Props {
    game: GameInfo<G>;
    /** Draws a level on its card: one element, which fills a dark box of 4 by 3. */
    preview: Snippet<[RulesTypes[G]['preview']]>;
    /** Buttons above the chapters, such as the way to an editor. */
    doors?: Snippet;
    /** More buttons under each of the player's own levels. */
    ownActions?: Snippet<[LevelCard]>;
  }

  const { game, preview, doors, ownActions }: Props = $props();

  async function remove({ level, title }: LevelCard, reload: () => void) {
    if (level.from !== 'stored') return;
    const shelve = (shelved: boolean) => call('play.shelve', { digest: level.digest, shelved }).then(reload);
    await shelve(false);
    notices.undoable(t.play.removed(title), () => shelve(true));
  }
</script>

{#snippet tile(card: LevelCard, number?: number, isNext?: boolean)}
  <LevelTile {card} {number} {isNext} onclick={() => navigation.play(game.id, card.level)}>
    {@render preview(card.preview as RulesTypes[G]['preview'])}
  </LevelTile>
{/snippet}

<Screen title={t.shell.rooms[roomOf(game.id)].name} help={game.help} scrolls>
  {#snippet tools()}
    <OpenButton />
  {/snippet}
  <Loaded load={() => call('play.levels', game.id)}>
    {#snippet children({ chapters, own }, reload)}
      {const campaign = $derived(chapters.flatMap((chapter) => chapter.levels))}
      {const next = $derived(campaign.find((card) => !card.stars[0]))}
      <div class="page">
        {#if doors}<div class="row">{@render doors()}</div>{/if}
        {#if own.length > 0}
          <section>
            <h2>{t.play.ownLevels}</h2>
            <ul>
              {#each own as card (card.level)}
                <li class="own">
                  {@render tile(card)}
                  <div class="row">
                    {@render ownActions?.(card)}
                    <Button
                      label={t.play.remove(card.title)}
                      icon={Trash}
                      compact
                      onclick={() => remove(card, reload)}
                    />
                  </div>
                </li>
              {/each}
            </ul>
          </section>
        {/if}
        {#each chapters as chapter (chapter.title)}
          <section>
            <h2>{chapter.title}</h2>
            <ul>
              {#each chapter.levels as card (card.level)}
                <li>{@render tile(card, campaign.indexOf(card) + 1, card === next)}</li>
              {/each}
            </ul>
          </section>
        {/each}
        <section class="paper endless">
          <h2>{t.play.endless}</h2>
          <p>{t.play.endlessLine}</p>
          <div class="row">
            {#each t.play.difficulties as name, index (name)}
              <Button
                label="{index + 1} · {name}"
                onclick={() => navigation.play(game.id, freshLevel(index + 1))}
              />
            {/each}
          </div>
        </section>
      </div>
    {/snippet}
  </Loaded>
</Screen>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    max-width: 72rem;
    margin: 0 auto;
    padding: 4px 2px 12px 6px;
  }
  h2 {
    width: fit-content;
    margin-bottom: 18px;
    padding: 4px 14px;
    border: var(--outline);
    background: var(--caption);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 1.5rem;
    rotate: -1deg;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, clamp(6.4rem, 19vmin, 10rem)), 1fr));
    gap: 18px 14px;
  }
  .own {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 10px;
  }
  .own .row {
    gap: 6px;
  }
  .endless {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 14px 14px 18px;
    background: var(--halftone), var(--paper);
    font-weight: 700;
    text-align: center;
  }
  .endless h2 {
    margin: 0;
  }
</style>
