<!-- @component A daily job, as a leaf from a calendar. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { JobCard } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import { prizeUrl } from '~/shared/prizes';
  import { noonOn } from './date';
  import Leaf from './Leaf.svelte';

  interface Props {
    card: JobCard;
    /** Only today's card shows it. */
    streak?: number;
    onclick: () => void;
  }

  const { card, streak, onclick }: Props = $props();
  const noon = $derived(noonOn(card.date ?? ''));
  const isToday = $derived(streak !== undefined);
</script>

<button class="paper" {onclick}>
  <Leaf date={card.date ?? ''} />
  <span class="words">
    <span>{isToday ? t.jobs.daily : t.jobs.leftOver({ day: noon.getTime() })}</span>
    <span class="title">{localise(card.title)}</span>
    {#if card.twist}<span>{t.jobs.twist({ name: localise(card.twist) })}</span>{/if}
    {#if streak !== undefined}
      <span class="streak">
        <Flame size="1.1em" fill="var(--gold)" aria-hidden="true" />{t.jobs.streak({ days: streak })}
      </span>
    {/if}
    {#if isToday && card.stars[0]}
      <span><Stars stars={card.stars} /> {t.jobs.dailyDone}</span>
    {:else if card.stagesWon !== null}
      <span>{t.jobs.progress({ stage: card.stagesWon + 1, of: card.games.length })}</span>
    {/if}
  </span>
  <img src={prizeUrl(card.prize)} alt="" draggable="false" />
</button>

<style>
  button {
    display: flex;
    flex: 1 1 22rem;
    align-items: center;
    gap: 6px 0.8rem;
    min-width: 0;
    max-width: 36rem;
    padding: 10px 12px;
    text-align: start;
    rotate: -0.5deg;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .words .title {
    font-size: min(1.6rem, 12vw);
  }
  .streak {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  img {
    width: min(16vw, var(--touch) * 1.75);
  }
  @container (14rem <= width < 20rem) {
    img {
      display: none;
    }
  }
  /* Large text goes under the pictures. */
  @container (width < 14rem) {
    button {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    .words {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
