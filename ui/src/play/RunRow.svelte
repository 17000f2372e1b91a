<!-- @component One run in a table of the best. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stars as StarSet } from '~/bindings';
  import Stars from '~/kit/Stars.svelte';
  import Assisted from './Assisted.svelte';
  import { formatTime } from './clock';
  import { formatMeasure, type GameInfo } from './game';

  interface Props {
    game: GameInfo;
    place: number;
    name: string;
    run: { measure: number; millis: number; stars: StarSet; assisted?: boolean };
    isPickedOut: boolean;
    /** Gets its size. */
    face: Snippet<[string]>;
    /** More about the run, under its figures. */
    notes?: Snippet;
    /** Buttons. */
    children: Snippet;
  }

  const { game, place, name, run, isPickedOut, face, notes, children }: Props = $props();
</script>

<li class={{ latest: isPickedOut }}>
  <span class="title place">{place}</span>
  {@render face('calc(var(--touch) * 0.85)')}
  <div>
    <bdi class="two-lines">{name}</bdi>
    <p>
      <b>{formatMeasure(game, run.measure)}</b>
      {#if !game.measure.isTime}· {formatTime(run.millis, true)}{/if}
      <Stars stars={run.stars} size={14} />
    </p>
    {#if run.assisted}<Assisted />{/if}
    {@render notes?.()}
  </div>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 7px;
    padding: 6px 4px 9px;
    border-top: 2px dotted var(--faded-ink);
  }
  .latest {
    background: var(--caption);
  }
  .place {
    min-width: 0.9em;
    text-align: end;
    font-size: 1.4rem;
  }
  div {
    flex: 1 1 5rem;
    min-width: 0;
  }
  bdi {
    font-weight: 700;
  }
</style>
