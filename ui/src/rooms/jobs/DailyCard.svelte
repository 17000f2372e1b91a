<!-- @component Today's job, as a leaf from a calendar. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { JobCard } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';
  import { prizeUrl } from './art';

  interface Props {
    card: JobCard;
    date: string;
    streak: number;
    onclick: () => void;
  }

  const { card, date, streak, onclick }: Props = $props();
  const noon = $derived(new Date(`${date}T12:00`));
</script>

<button class="paper" {onclick}>
  <span class="title leaf" aria-hidden="true"><span>{t.jobs.month(noon)}</span>{noon.getDate()}</span>
  <span class="words">
    <span>{t.jobs.daily}</span>
    <span class="title">{card.title}</span>
    <span class="streak">
      <Flame size={18} fill="var(--gold)" aria-hidden="true" />{t.jobs.streak(streak)}
    </span>
    {#if card.stars[0]}
      <span><Stars stars={card.stars} /> {t.jobs.dailyDone}</span>
    {:else if card.stagesWon}
      <span>{t.jobs.progress(card.stagesWon, card.games.length)}</span>
    {/if}
  </span>
  <img src={prizeUrl(card.prize)} alt="" draggable="false" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 14px;
    width: min(100%, 36rem);
    margin-inline: auto;
    padding: 10px 12px;
    text-align: start;
    rotate: -0.5deg;
  }
  .leaf {
    display: grid;
    flex: none;
    width: 64px;
    border: var(--outline);
    background: var(--paper-light);
    font-size: 42px;
    text-align: center;
    rotate: -4deg;
  }
  .leaf span {
    padding: 2px;
    background: var(--night);
    color: var(--paper-light);
    font-size: 18px;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .words .title {
    font-size: 1.6rem;
  }
  .streak {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  img {
    width: min(16vw, 84px);
  }
</style>
