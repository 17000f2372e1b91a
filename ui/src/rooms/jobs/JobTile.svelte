<!-- @component A job as a photograph of its prize, pinned to the board. -->
<script lang="ts">
  import type { JobCard } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import { prizeUrl } from '~/shared/prizes';

  interface Props {
    card: JobCard;
    number?: number;
    isNext?: boolean;
    onclick: () => void;
  }

  const { card, number = 0, isNext = false, onclick }: Props = $props();
  const isSealed = $derived(!card.offer);
</script>

<button
  class={{ isNext, isSealed, isDone: card.stars[0] }}
  disabled={isSealed}
  aria-label={isSealed ? t.jobs.sealedCard({ number }) : undefined}
  {onclick}
>
  <span class="photo">
    <img src={prizeUrl(card.prize)} alt="" draggable="false" />
    {#if number}<span class="title number">{number}</span>{/if}
  </span>
  <bdi class="title">{isSealed ? t.jobs.sealed : localise(card.title)}</bdi>
  {#if card.rival}<small>{t.jobs.against({ name: localise(card.rival) })}</small>{/if}
  {#if card.stagesWon}
    <small>{t.jobs.progress({ stage: card.stagesWon + 1, of: card.stagesInAll ?? card.games.length })}</small>
  {:else if isNext}
    <small>{t.play.upNext}</small>
  {:else if !isSealed}
    <Stars stars={card.stars} />
  {/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    width: 100%;
    height: 100%;
    padding: 8px 8px 6px;
    border: var(--outline);
    background: var(--paper-light);
    box-shadow: var(--shadow);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  button::before {
    position: absolute;
    top: -10px;
    z-index: 1;
    width: 17px;
    height: 17px;
    border: var(--outline);
    border-radius: 50%;
    background: var(--teal);
    content: '';
  }
  button:active:enabled {
    scale: 0.97;
  }
  .isNext {
    background: var(--caption);
  }
  .photo {
    position: relative;
    width: 100%;
    border: 2.5px solid var(--ink);
    background: radial-gradient(circle, var(--night-light) 52%, transparent 53%), var(--night);
  }
  .isNext .photo,
  .isDone .photo {
    background: repeating-conic-gradient(var(--paper-light) 0 12deg, var(--teal-light) 0 24deg);
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 4;
    padding: 7%;
  }
  .isSealed {
    background: var(--paper-dark);
    cursor: default;
  }
  .isSealed img {
    filter: brightness(0);
    opacity: 0.7;
  }
  .number {
    position: absolute;
    top: 0;
    left: 0;
    padding: 2px 7px;
    background: var(--ink);
    color: var(--paper-light);
  }
  bdi {
    margin-block: auto;
    font-size: 1.25rem;
  }
  small {
    font-weight: 700;
  }
</style>
