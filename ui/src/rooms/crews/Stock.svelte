<!-- @component Picks something of the player's own for the shelf. A level that is only on this device is uploaded first. -->
<script lang="ts">
  import Landmark from '@lucide/svelte/icons/landmark';
  import type { Crew, GameId, ItemCard, LevelRef } from '~/bindings';
  import { outbox } from '~/files/outbox.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { formatFailure, t } from '~/messages';
  import { call } from '~/platform';
  import LevelTile from '~/play/LevelTile.svelte';
  import { games } from '~/play/manifest';
  import ItemTile from '~/play/online/ItemTile.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';

  interface Props {
    crew: Crew;
    /** The ids of the items that are on it already. */
    shelved: string[];
    onchange: () => void;
    onclose: () => void;
  }

  const { crew, shelved, onchange, onclose }: Props = $props();
  const text = t.crews.stock;
  let isSending = $state(false);

  async function published(after?: string): Promise<ItemCard[]> {
    const { items, next } = await call('gallery.list', { author: online.status?.player.id, after });
    return next && items.length > 0 ? [...items, ...(await published(next))] : items;
  }

  async function levelsOf({ id: game }: { id: GameId }) {
    return (await call('play.levels', game)).own.map((card) => ({ game, card }));
  }

  async function load() {
    const [items, ...own] = await Promise.all([published(), ...games.map(levelsOf)]);
    const digests = items.flatMap(({ cover }) => (cover.kind === 'level' ? cover.digest : []));
    const isUploaded = (level: LevelRef) => 'digest' in level && digests.includes(level.digest);
    return {
      items: items.filter(({ id }) => !shelved.includes(id)),
      levels: own.flat().filter(({ card }) => !isUploaded(card.level)),
    };
  }

  async function upload(game: GameId, level: LevelRef): Promise<string | undefined> {
    const { ticket } = await call('play.shareLevel', { game, level });
    const { original } = await call('gallery.offer', ticket);
    const remixOf = original?.item ?? null;
    const outcome = await outbox.sendWatched(
      await call('gallery.publish', { ticket, isListed: false, remixOf }),
    );
    if (outcome?.is === 'published') return outcome.item;
    notices.show({ text: outcome ? formatFailure(outcome.failure) : text.waits, isBad: true });
    return undefined;
  }

  async function shelve(item: () => string | Promise<string | undefined>) {
    isSending = true;
    try {
      const id = await item();
      if (!id) return;
      await call('crews.shelve', { crew: crew.id, id });
      onchange();
      onclose();
    } finally {
      isSending = false;
    }
  }
</script>

<Dialog title={text.title} wide {onclose}>
  <Loaded {load}>
    {#snippet children({ items, levels })}
      {#if levels.length > 0}
        <h3>{text.levels}</h3>
        <p>{text.unlisted}</p>
        <ul class="tiles" inert={isSending}>
          {#each levels as { game, card } (card)}
            <li><LevelTile {game} {card} onclick={() => shelve(() => upload(game, card.level))} /></li>
          {/each}
        </ul>
      {/if}
      {#if items.length > 0}
        <h3>{text.published}</h3>
        <ul class="tiles" inert={isSending}>
          {#each items as card (card.id)}<li>
              <ItemTile {card} onclick={() => shelve(() => card.id)} />
            </li>{/each}
        </ul>
      {:else if levels.length === 0}
        <Caption>{text.none}</Caption>
      {/if}
    {/snippet}
  </Loaded>
  {#snippet actions()}
    <Button label={text.gallery} icon={Landmark} onclick={() => navigation.go({ room: 'gallery' })} />
  {/snippet}
</Dialog>

<style>
  h3 {
    font-size: 1.4rem;
  }
  [inert] {
    opacity: 0.5;
  }
</style>
