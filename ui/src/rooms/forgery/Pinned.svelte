<!-- @component The player's latest forgeries on the hideout's shelf. With none, there is no shelf. -->
<script lang="ts">
  import type { Showpiece } from '~/bindings';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import DesignStill from './DesignStill.svelte';

  const text = t.forgery.pinned;
  let pieces = $state.raw<Showpiece[]>([]);
  void call('forgery.showpieces').then((latest) => (pieces = latest));

  function open({ isDesign, id }: Showpiece) {
    navigation.go({ room: 'forgery', ...(isDesign ? { id } : { play: { to: 'reopen', run: id } }) });
  }
</script>

{#if pieces.length > 0}
  <section>
    <h2>{text.title}</h2>
    <ul>
      {#each pieces as piece (piece.id)}
        <li>
          <button aria-label={text.open({ name: localise(piece.name) })} onclick={() => open(piece)}>
            <span class="piece"><DesignStill design={piece.thumbnail} /></span>
            <bdi>{localise(piece.name)}</bdi>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    --board: 1.9rem;
    --piece: calc(1.75 * var(--touch));
    position: relative;
    border: 4px solid var(--ink);
    background:
      linear-gradient(var(--ink) 3px, #b9773c 0 7px, #80452e 0) bottom / 100% var(--board) no-repeat,
      var(--halftone),
      var(--night);
  }
  h2 {
    position: absolute;
    padding: 3px 10px;
    border: solid var(--ink);
    border-width: 0 3px 3px 0;
    background: var(--caption);
    font-size: 1.1rem;
  }
  ul {
    display: flex;
    padding: 0 6px;
    overflow: auto hidden;
  }
  /* Margins centre the row, so that its start can be scrolled to when it does not fit. */
  li:first-child {
    margin-left: auto;
  }
  li:last-child {
    margin-right: auto;
  }
  button {
    display: grid;
    grid-template: calc(1.7rem + var(--piece)) var(--board) / 6.5rem;
    justify-items: center;
    background: conic-gradient(from 160deg at 50% -20%, #f8dc7240 40deg, transparent 0) top / 100%
      calc(100% - var(--board)) no-repeat;
  }
  section button:focus-visible {
    outline-color: var(--teal-light);
    outline-offset: -3px;
  }
  .piece {
    align-self: end;
    width: var(--piece);
    height: var(--piece);
    translate: 0 5px;
    transition: translate 80ms;
  }
  button:active .piece {
    translate: 0 -2px;
  }
  bdi {
    align-self: end;
    max-width: 92%;
    margin-bottom: 2px;
    padding: 0 6px;
    overflow: hidden;
    border: 2px solid var(--ink);
    background: var(--gold);
    font-size: 0.72rem;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
