<!-- @component The result of a win, beside the board. The game's scene plays in front of it, and stays as its picture. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Stars, Win } from '~/bindings';
  import { endGestures } from '~/gestures';
  import NoticeBar from '~/kit/NoticeBar.svelte';
  import { dialogs } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import AliasInvitation from '~/shared/AliasInvitation.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import Assisted from '../Assisted.svelte';
  import Figures from '../Figures.svelte';
  import type { GameInfo } from '../game';
  import Standing from '../online/Standing.svelte';
  import Curtain from './Curtain.svelte';
  import EndPanel from './EndPanel.svelte';
  import Goals from './Goals.svelte';
  import type { Reaction } from './reaction.svelte';
  import { isTight } from './room';

  interface Props {
    game: GameInfo;
    win: Win;
    /** All the stars won on this level, these included. */
    collected: Stars;
    reaction: Reaction;
    scene?: Snippet;
    /** Whether the scene has yet to be played. */
    isNews: boolean;
    /** Whether a guest is asked to make an alias. */
    invites: boolean;
    /** The level's digest, if this win may have a place on a leaderboard. */
    board?: string;
    children: Snippet;
    actions: Snippet;
    onclose: () => void;
    onback: () => void;
  }

  let {
    game,
    win,
    collected,
    reaction,
    scene,
    isNews = $bindable(),
    invites,
    board,
    children,
    actions,
    onclose,
    onback,
  }: Props = $props();
  const self = Symbol();
  const cheer = $derived(
    win.assisted ? t.play.wonAssisted : (t.play.won[win.score.stars.filter(Boolean).length - 1] ?? ''),
  );

  // As under any dialog, the clock stops and the board takes no keys. Before the curtain, whose Back goes first.
  $effect.pre(() => untrack(() => dialogs.push(self)));
  $effect.pre(() => untrack(() => navigation.onBack(() => onback())));
  // A finger that is still down would go on working a board that has moved under it.
  $effect(() => untrack(endGestures));
  $effect(() => () => (isNews = false));
</script>

<EndPanel title={cheer} tone="gold" {reaction} {onclose}>
  {#snippet summary()}
    <div class="summary">
      {#if scene}<div class="still" aria-hidden="true">{@render scene()}</div>{/if}
      <div class="score">
        <Goals goals={game.goals} met={win.score.stars} {collected} />
        <Figures {game} measure={win.score.measure} millis={win.millis} />
        {#if win.assisted}
          <p><Assisted /> <small class={{ unseen: isTight.current }}>{t.play.assistedLine}</small></p>
        {/if}
      </div>
      <div class="more">{@render children()}</div>
    </div>
  {/snippet}
  {#snippet cover()}
    {#if scene && isNews}<Curtain onend={() => (isNews = false)}>{@render scene()}</Curtain>{/if}
  {/snippet}
  {#if invites}<div class="invitation"><AliasInvitation brief={isTight.current} /></div>{/if}
  {#if board}<Standing digest={board} compact={isTight.current} />{/if}
  {@render actions()}
</EndPanel>
{#if dialogs.top === self}<NoticeBar />{/if}

<style>
  .summary {
    --figure: 1.4em;
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    padding: 8px 10px 4px;
    font-size: 0.9em;
  }
  .still {
    position: relative;
    flex: 1 1 30%;
    min-height: max(100px, min(19vh, 28vw));
    border: var(--outline);
    rotate: -1.5deg;
  }
  .still :global(*) {
    animation: none !important;
  }
  .score {
    display: grid;
    flex: 1 1 12.5em;
    align-content: center;
    gap: 4px;
  }
  .more {
    display: grid;
    flex: 1 1 100%;
    gap: 6px;
  }
  .more:not(:has(*)) {
    display: none;
  }
  .invitation {
    display: grid;
    flex: 1 1 100%;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .summary {
      padding-top: 5px;
    }
    .still {
      flex-grow: 0;
    }
  }
  @media (orientation: landscape) and (min-height: 650px) {
    .still {
      flex-basis: 100%;
      aspect-ratio: 8 / 5;
    }
  }
</style>
