<!-- @component Who has won a level on the shelf, and who has not. -->
<script lang="ts">
  import type { Crew, ShelfEntry } from '~/bindings';
  import Dialog from '~/kit/Dialog.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { localise, t } from '~/messages';
  import Assisted from '~/play/Assisted.svelte';
  import Face from '~/play/online/Face.svelte';
  import { nameOf } from './members';

  const { crew, entry, onclose }: { crew: Crew; entry: ShelfEntry; onclose: () => void } = $props();

  const lines = $derived.by(() => {
    const wins = entry.wins ?? [];
    const lines = crew.members.map((player) => ({
      player,
      win: wins.find((win) => win.player === player.id),
    }));
    const place = ({ win }: (typeof lines)[number]) => (win ? wins.indexOf(win) : wins.length);
    return lines.sort((one, other) => place(one) - place(other));
  });
</script>

<Dialog title={localise(entry.item.title)} {onclose}>
  <ol>
    {#each lines as { player, win } (player.id)}
      <li>
        <Face {player} />
        <bdi class="title">{nameOf(player)}</bdi>
        {#if win?.isAssisted}<Assisted />{/if}
        {#if win}<Stars stars={win.stars} size={24} />{:else}<i>{t.crews.shelf.notYet}</i>{/if}
      </li>
    {/each}
  </ol>
</Dialog>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
    padding: 6px 0;
  }
  li + li {
    border-top: 2px dashed var(--faded-ink);
  }
  bdi {
    flex: 1 1 4rem;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
  i {
    color: var(--faded-ink);
  }
</style>
