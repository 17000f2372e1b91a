<!-- @component The storeroom's pieces of one kind. -->
<script lang="ts">
  import type { MuseumPiece, PieceKind, StoreroomPage } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import type { Arrangement } from './arrangement.svelte';
  import Sculpture from './Sculpture.svelte';

  interface Props {
    kind: PieceKind;
    first: StoreroomPage;
    arrangement: Arrangement;
    onchoose: (piece: MuseumPiece) => void;
  }

  const { kind, first, arrangement, onchoose }: Props = $props();
  const text = t.museum.storeroom;
  let { pieces, next } = $derived(first);

  async function more(from: number) {
    const page = await call('museum.storeroom', { kind, from });
    [pieces, next] = [[...pieces, ...page.pieces], page.next];
  }
</script>

<h3>{text.kinds[kind]}</h3>
<ul>
  {#each pieces as piece (piece)}
    <li>
      <button onclick={() => onchoose(piece)}>
        <span class="piece"><Sculpture design={piece.thumbnail} /></span>
        <span class="board"><bdi class="title two-lines">{localise(piece.name)}</bdi></span>
        {#if arrangement.find(piece.id) >= 0}<small>{text.onShow}</small>{/if}
      </button>
    </li>
  {/each}
</ul>
{#if next !== null}<Button label={text.more} once onclick={() => more(next ?? 0)} />{/if}

<style>
  h3 {
    font-size: 1.4rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 5.4rem), 1fr));
    border: var(--outline);
    background: var(--halftone), var(--night-light);
  }
  button {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    width: 100%;
    height: 100%;
  }
  ul button:focus-visible {
    outline-color: var(--teal-light);
    outline-offset: -3px;
  }
  .piece {
    height: calc(2 * var(--touch));
    padding: 12px 8px 0;
  }
  button:active .piece {
    translate: 0 -5px;
  }
  .board {
    padding: 4px;
    border-block: 2px solid var(--ink);
    background: #d9964f;
  }
  small {
    position: absolute;
    top: 3px;
    left: 3px;
    padding: 0 4px;
    border: 2px solid var(--ink);
    background: var(--caption);
    font-weight: 700;
  }
</style>
