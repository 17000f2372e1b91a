<!-- @component The level to play now, at the top of a path that is too long to see at once. -->
<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Play from '@lucide/svelte/icons/play';
  import type { GameId, LevelCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { details, localise, t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import LevelPreview from './LevelPreview.svelte';
  import Variety from './Variety.svelte';

  interface Props {
    game: GameId;
    card: LevelCard;
    number: number;
    of: number;
    /** Brings its place on the path into view. */
    onfind: () => void;
  }

  const { game, card, number, of, onfind }: Props = $props();
</script>

<div>
  <button class="paper" onclick={() => navigation.play(game, card.level)}>
    <span class="picture" aria-hidden="true"><LevelPreview {game} preview={card.preview} /></span>
    <span class="words">
      <b>{details(t.play.upNext, t.play.place({ number, of }))}</b>
      <span class="title">{localise(card.title)}</span>
      <Variety {game} {card} />
    </span>
    <Play size="2rem" fill="var(--gold)" strokeWidth={2.2} aria-hidden="true" />
  </button>
  <Button label={t.play.findNext} icon={MapPin} compact onclick={onfind} />
</div>

<style>
  div {
    display: flex;
    flex: 1 1 22rem;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }
  button {
    display: grid;
    flex: 1;
    grid-template-columns: min(32%, 24vh) minmax(0, 1fr) auto;
    align-items: center;
    align-self: stretch;
    gap: 0 8px;
    padding: 0 4px 0 0;
    background: var(--caption);
    text-align: start;
    rotate: -0.7deg;
  }
  .picture {
    position: relative;
    align-self: stretch;
    min-height: 5.5rem;
    overflow: hidden;
    border-right: var(--outline);
    background: var(--halftone), var(--night-light);
  }
  .picture > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .words {
    display: grid;
    justify-items: start;
    gap: 2px;
    padding: 6px 0;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 0.75rem;
  }
  .title {
    font-size: min(1.45rem, 7.5vw);
  }
</style>
