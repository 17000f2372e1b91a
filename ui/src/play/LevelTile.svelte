<script lang="ts">
  import type { GameId, LevelCard } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import { details, localise, t } from '~/messages';
  import LevelPreview from './LevelPreview.svelte';
  import { manifestOf } from './manifest';
  import Variety from './Variety.svelte';

  interface Props {
    game: GameId;
    card: LevelCard;
    number?: number;
    /** Marks it as the level to play now. */
    isNext?: boolean;
    /** A line under the title. */
    note?: string;
    onclick: () => void;
  }

  const { game, card, number, isNext = false, note, onclick }: Props = $props();
  const id = $props.id();
  const prize = $derived(manifestOf(game).prizeOf?.(card.preview as never));
  const name = $derived(localise(prize || card.title));
  const title = $derived(note ? t.play.titleWithNote({ title: name, note }) : name);
  const stars = $derived(t.shell.stars({ won: card.stars.filter(Boolean).length, of: card.stars.length }));
  let isNear = $state(false);

  /** A long path opens at once, because only the pictures within a screen's height are drawn. */
  function watchDistance(tile: HTMLElement) {
    const observer = new IntersectionObserver(
      (entries) => (isNear ||= entries.some((it) => it.isIntersecting)),
      {
        root: tile.closest('main'),
        rootMargin: '100% 0px',
      },
    );
    observer.observe(tile);
    return () => observer.disconnect();
  }
</script>

<button
  class={['paper', { isNext }]}
  aria-label={t.play.levelCard({ number: number ?? 0, title, stars })}
  aria-describedby={id}
  {onclick}
  {@attach watchDistance}
>
  <span class="picture" aria-hidden="true">
    {#if isNear}<LevelPreview {game} preview={card.preview} />{/if}
  </span>
  <span class="variety" {id}><Variety {game} {card} /></span>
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
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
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
  .variety {
    width: 100%;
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
