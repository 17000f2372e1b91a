<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stars as StarSet, Win } from '~/bindings';
  import Dialog from '~/kit/Dialog.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';
  import { player } from '~/shell/player.svelte';
  import { formatTime } from './clock';
  import { formatMeasure, type GameInfo } from './game';

  interface Props {
    game: GameInfo;
    win: Win;
    /** All the stars won on this level, these included. */
    collected: StarSet;
    actions: Snippet;
    onclose: () => void;
  }

  const { game, win, collected, actions, onclose }: Props = $props();
  const cheer = $derived(t.play.won[win.score.stars.filter(Boolean).length - 1] ?? '');
</script>

<Dialog title={cheer} tone="gold" {onclose} {actions}>
  <div class="splash">
    <div class="hero"><Portrait svg={player.current.portrait} name={player.current.name} /></div>
    <dl>
      {#if game.measure.label !== t.play.time}
        <div>
          <dt>{game.measure.label}</dt>
          <dd class="title">{formatMeasure(game, win.score.measure)}</dd>
        </div>
      {/if}
      <div>
        <dt>{t.play.time}</dt>
        <dd class="title">{formatTime(win.millis, true)}</dd>
      </div>
    </dl>
    <ul>
      {#each game.goals as goal, index (goal)}
        {const isMet = $derived(win.score.stars[index])}
        <li class={{ isMet }} style:--turn={index}>
          <span class="star" aria-hidden="true"><Stars stars={[collected[index] ?? false]} size={32} /></span>
          <span>
            {goal}
            <small class={{ unseen: isMet || !collected[index] }}>
              ({isMet ? t.play.goalMet : collected[index] ? t.play.goalMetBefore : t.play.goalOpen})
            </small>
          </span>
        </li>
      {/each}
    </ul>
  </div>
</Dialog>

<style>
  .splash {
    display: grid;
    grid-template-columns: minmax(0, 150px) minmax(0, 1fr);
    align-items: center;
    gap: 12px 18px;
  }
  .hero {
    border: var(--outline);
    background: repeating-conic-gradient(var(--caption) 0 12deg, var(--gold) 0 24deg);
    box-shadow: var(--shadow);
    rotate: -3deg;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 22px;
    margin: 0;
  }
  dt {
    color: var(--faded-ink);
    font-weight: 700;
  }
  dd {
    margin: 0;
    font-size: 2.1rem;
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
    dd {
      font-size: 1.5rem;
    }
  }
  @keyframes stamp {
    from {
      scale: 0;
      rotate: -90deg;
    }
  }
</style>
