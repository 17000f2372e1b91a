<script lang="ts">
  import type { GameId, LevelCard } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { details, localise, t } from '~/messages';
  import LevelPreview from './LevelPreview.svelte';

  interface Props {
    game: GameId;
    card: LevelCard;
    number?: number;
    /** Marks it as the level to play now, and brings it into view. */
    isNext?: boolean;
    /** A line under the title. */
    note?: string;
    onclick: () => void;
  }

  const { game, card, number, isNext = false, note, onclick }: Props = $props();
  const name = $derived(localise(card.title));
  const title = $derived(note ? t.play.titleWithNote({ title: name, note }) : name);
  const stars = $derived(t.shell.stars({ won: card.stars.filter(Boolean).length, of: card.stars.length }));
</script>

<button
  class={['paper', { isNext }]}
  aria-label={t.play.levelCard({ number: number ?? 0, title, stars })}
  {onclick}
  {@attach (tile) => void (isNext && tile.scrollIntoView({ block: 'nearest' }))}
>
  <span class="picture" aria-hidden="true"><LevelPreview {game} preview={card.preview} /></span>
  {#if number}<span class="title number">{details(`${number}`, isNext && t.play.upNext)}</span>{/if}
  <span class="name">
    <span class="title">{name}</span>{#if note}<small>{note}</small>{/if}
  </span>
  <Stars stars={card.stars} size={20} />
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    justify-items: center;
    width: 100%;
    height: 100%;
    padding-bottom: 6px;
    scroll-margin: 30vh;
    transition: translate 60ms;
  }
  .isNext {
    background: var(--caption);
    rotate: -1.5deg;
  }
  .picture {
    position: relative;
    width: 100%;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-bottom: var(--outline);
    background: var(--halftone), var(--night-light);
  }
  .picture > :global(*) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .number {
    position: absolute;
    top: -8px;
    left: -6px;
    padding: 2px 7px;
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
  }
  .isNext .number {
    background: var(--gold);
  }
  small {
    display: block;
    font-size: 0.75rem;
  }
  .name .title {
    display: block;
  }
  .name {
    align-self: center;
    padding: 5px 4px 2px;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
