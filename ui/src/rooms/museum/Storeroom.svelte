<!-- @component The player's figures, designs and winning builds, to choose one for a plinth. -->
<script lang="ts">
  import type { MuseumPiece, PieceKind, StoreroomPage } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { cue } from '~/sound';
  import { navigation } from '~/state/navigation.svelte';
  import type { Arrangement } from './arrangement.svelte';
  import Shelf from './Shelf.svelte';
  import { sounds } from './sounds';

  interface Props {
    plinth: number;
    arrangement: Arrangement;
    onclose: () => void;
  }

  const { plinth, arrangement, onclose }: Props = $props();
  const text = t.museum.storeroom;
  const KINDS: PieceKind[] = ['figure', 'design', 'build'];

  async function load(): Promise<{ kind: PieceKind; first: StoreroomPage }[]> {
    const shelves = KINDS.map(async (kind) => ({
      kind,
      first: await call('museum.storeroom', { kind, from: 0 }),
    }));
    return (await Promise.all(shelves)).filter(({ first }) => first.pieces.length > 0);
  }

  function choose(piece: MuseumPiece) {
    cue(sounds.set);
    arrangement.place(plinth, piece);
    onclose();
  }
</script>

<Dialog title={text.title} {onclose} wide>
  <Loaded {load}>
    {#snippet children(shelves)}
      {#each shelves as { kind, first } (kind)}
        <Shelf {kind} {first} {arrangement} onchoose={choose} />
      {:else}
        <p>{text.empty}</p>
        <Button label={text.toForgery} tone="gold" onclick={() => navigation.go({ room: 'forgery' })} />
      {/each}
    {/snippet}
  </Loaded>
</Dialog>
