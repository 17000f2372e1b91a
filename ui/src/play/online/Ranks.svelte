<!-- @component Where the player stands among everybody, then in their crews, and then the best. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import Play from '@lucide/svelte/icons/play';
  import type { BoardRow, Leaderboard, LevelRef, PlayerCard } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { sentences, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { roomOf } from '~/state/rooms';
  import Assisted from '../Assisted.svelte';
  import { formatTime } from '../clock';
  import { formatMeasure, type GameInfo } from '../game';
  import { manifestOf } from '../manifest';
  import Histogram from './Histogram.svelte';
  import { describePlace } from './place';
  import Rows from './Rows.svelte';

  interface Props {
    digest: string;
    board: Leaderboard;
    game: GameInfo;
    /** The way to play the level, if this device has it. */
    level: LevelRef | null;
  }

  const { digest, board, game, level }: Props = $props();
  const { you, players } = $derived(board);
  const room = $derived(roomOf(game.id));
  const text = t.boards;

  const line = $derived.by(() => {
    if (!online.isOwnAlias) return text.otherAlias({ name: online.status?.player.name ?? '' });
    if (!you) return text.notWon({ players });
    if (players === 1) return text.alone;
    return you.percentBeaten > 0 ? text.beaten({ percent: you.percentBeaten }) : text.last;
  });

  const fetchRun = async ({ id }: PlayerCard) =>
    (await call('online.run', { level: digest, player: id })).ticket;

  async function watch(player: PlayerCard) {
    navigation.go({ room, play: { to: 'watch-held', ticket: await fetchRun(player) } });
  }

  async function race(player: PlayerCard, level: LevelRef) {
    navigation.go({ room, play: { to: 'play', game: game.id, level }, ghost: await fetchRun(player) });
  }
</script>

{#snippet actions({ player }: BoardRow)}
  {#if you && online.isOwnAlias}
    {#if level && manifestOf(game.id).hasGhosts}
      <Button
        label={text.race({ name: player.name })}
        icon={Ghost}
        compact
        once
        onclick={() => race(player, level)}
      />
    {/if}
    <Button
      label={t.play.watchRun({ name: player.name })}
      icon={Play}
      compact
      once
      onclick={() => watch(player)}
    />
  {/if}
{/snippet}

<div class="halves">
  <section class="night">
    {#if you}
      <h3 class="inked place">
        {describePlace(board)}
        {#if you.row.isAssisted}<Assisted />{/if}
      </h3>
    {/if}
    <Caption>{line}</Caption>
    <Histogram
      title={game.measure.label()}
      bars={board.histogram}
      own={you?.row.measure}
      format={(measure) => formatMeasure(game, measure)}
    />
    {#if !game.measure.isTime}
      <Histogram
        title={t.play.time}
        bars={board.timeHistogram}
        own={you?.row.millis}
        format={(millis) => formatTime(millis, true)}
      />
    {/if}
    <small>{sentences(board.firstWinStands && text.firstWin, text.proof)}</small>
  </section>
  <div class="tables">
    {#each board.crews as { id, name, rows } (id)}<Rows title={name} {rows} {game} {actions} />{/each}
    <Rows title={text.best} rows={board.rows} {game} {actions} />
  </div>
</div>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 16px;
  }
  .night,
  .tables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .tables {
    flex: 3 1 19rem;
  }
  .night {
    flex: 2 1 15rem;
    padding: 12px 14px;
    border: var(--outline);
    background: var(--halftone), var(--night);
    color: var(--paper);
  }
  .place {
    --drop: 3px;
    color: var(--gold);
    font-size: 2.1rem;
    rotate: -2deg;
  }
  .place :global(span) {
    font-family: var(--text-font);
    text-shadow: none;
  }
  small {
    color: var(--paper-dark);
    font-size: 0.78rem;
  }
</style>
