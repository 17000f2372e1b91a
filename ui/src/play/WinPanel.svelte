<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stars as StarSet, Win } from '~/bindings';
  import Dialog from '~/kit/Dialog.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import { isShort } from '~/kit/short-screen';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';
  import AliasInvitation from '~/shared/AliasInvitation.svelte';
  import { guest } from '~/state/guest.svelte';
  import { player } from '~/state/player.svelte';
  import Assisted from './Assisted.svelte';
  import EndPanel from './EndPanel.svelte';
  import Figures from './Figures.svelte';
  import type { GameInfo } from './game';
  import Standing from './online/Standing.svelte';

  interface Props {
    game: GameInfo;
    win: Win;
    /** All the stars won on this level, these included. */
    collected: StarSet;
    /** Stands beside the board, and not over it. */
    isBeside: boolean;
    /** Whether more of a job follows, which an invitation should not break into. */
    isStage: boolean;
    /** The level's digest, if this win may have a place on a leaderboard. */
    board?: string;
    children: Snippet;
    actions: Snippet;
    onclose: () => void;
  }

  const { game, win, collected, isBeside, isStage, board, children, actions, onclose }: Props = $props();
  const invites = $derived(guest.isPlaying && !isStage);
  const isInvitationInLine = $derived(invites && isShort.current && !isBeside);
  const isCramped = $derived(isBeside || isShort.current);
  const isWide = $derived(isInvitationInLine || (board !== undefined && isCramped));
  const cheer = $derived(
    win.assisted ? t.play.wonAssisted : (t.play.won[win.score.stars.filter(Boolean).length - 1] ?? ''),
  );
</script>

{#snippet summary()}
  <div class={['splash', { isBeside }]}>
    <div class="hero"><Portrait svg={player.current.portrait} name={player.current.name} /></div>
    <Figures {game} measure={win.score.measure} millis={win.millis} />
    <ul>
      {#each game.goals as goal, index (goal)}
        {const isMet = $derived(win.score.stars[index])}
        <li class={{ isMet }} style:--turn={index}>
          <span class="star" aria-hidden="true">
            <Stars stars={[collected[index] ?? false]} size={isBeside ? 20 : 32} />
          </span>
          <span>
            {goal}
            <small class={{ unseen: isMet || !collected[index] }}>
              {isMet ? t.play.goalMet : collected[index] ? t.play.goalMetBefore : t.play.goalOpen}
            </small>
          </span>
        </li>
      {/each}
    </ul>
  </div>
  {#if win.assisted}<p class={{ isBeside }}>
      <Assisted /> <small class={{ unseen: isBeside }}>{t.play.assistedLine}</small>
    </p>{/if}
  {@render children()}
{/snippet}

{#snippet footer()}
  {#if invites}<div class={['invitation', { isInvitationInLine }]}>
      <AliasInvitation brief={isBeside} />
    </div>{/if}
  {#if board}
    <div class={['standing', { isCramped }]}><Standing digest={board} compact={isBeside} /></div>
  {/if}
  {@render actions()}
{/snippet}

{#if isBeside}
  <EndPanel title={cheer} tone="gold" {summary} isRoomy={invites} {onclose}>{@render footer()}</EndPanel>
{:else}
  <Dialog title={cheer} tone="gold" {onclose} wide={isWide} actions={footer}>
    {@render summary()}
  </Dialog>
{/if}

<style>
  .splash {
    display: grid;
    grid-template-columns: min(9.4rem, 40%) minmax(0, 1fr);
    align-items: center;
    gap: 12px 18px;
  }
  .hero {
    border: var(--outline);
    background: repeating-conic-gradient(var(--caption) 0 12deg, var(--gold) 0 24deg);
    box-shadow: var(--shadow);
    rotate: -3deg;
  }
  ul {
    grid-column: 1 / -1;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--faded-ink);
  }
  .isMet {
    color: var(--ink);
    font-weight: 700;
  }
  .isMet .star {
    animation: stamp 320ms calc(150ms + var(--turn) * 200ms) cubic-bezier(0.2, 1.8, 0.5, 1) backwards;
  }
  @media (max-height: 500px) {
    .splash {
      grid-template-columns: 120px minmax(0, 1fr);
      row-gap: 2px;
    }
    .hero {
      grid-row: span 2;
    }
    ul {
      grid-column: 2;
    }
  }
  .splash.isBeside {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 12px;
    padding: 6px 14px 0;
    --figure: 1.3em;
    font-size: 0.9em;
  }
  p.isBeside {
    position: relative;
    padding: 2px 14px 0;
  }
  .invitation,
  .standing {
    display: grid;
    flex: 1 1 100%;
  }
  .isInvitationInLine {
    flex-basis: 0;
  }
  .isCramped {
    flex: none;
  }
  .isBeside .hero {
    display: none;
  }
  .isBeside ul {
    flex: 1 1 auto;
    order: -1;
  }
  @keyframes stamp {
    from {
      scale: 0;
      rotate: -90deg;
    }
  }
</style>
