<!-- @component One table of a leaderboard. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardRow } from '~/bindings';
  import { online } from '~/state/online.svelte';
  import type { GameInfo } from '../game';
  import RunRow from '../RunRow.svelte';
  import Face from './Face.svelte';

  interface Props {
    title: string;
    rows: BoardRow[];
    game: GameInfo;
    actions: Snippet<[BoardRow]>;
  }

  const { title, rows, game, actions }: Props = $props();
  const headingId = $props.id();
</script>

<section>
  <h3 id={headingId}><bdi>{title}</bdi></h3>
  <ol aria-labelledby={headingId}>
    {#each rows as row (row)}
      <RunRow
        {game}
        place={row.place}
        name={row.player.name}
        run={{ measure: row.measure, millis: row.millis, stars: row.goals, assisted: row.isAssisted }}
        isPickedOut={row.player.id === online.status?.player.id}
      >
        {#snippet face(size)}<Face player={row.player} {size} />{/snippet}
        {@render actions(row)}
      </RunRow>
    {/each}
  </ol>
</section>

<style>
  h3 {
    padding-bottom: 4px;
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
