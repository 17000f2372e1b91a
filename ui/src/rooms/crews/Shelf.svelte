<!-- @component The crew's levels, jobs and sculptures, on planks. -->
<script lang="ts">
  import PackageMinus from '@lucide/svelte/icons/package-minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Crew, ItemCard, ShelfEntry } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Heading from '~/kit/Heading.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import ItemSheet from '~/play/online/ItemSheet.svelte';
  import ItemTile from '~/play/online/ItemTile.svelte';
  import { nameOf } from './members';
  import Register from './Register.svelte';
  import Stock from './Stock.svelte';

  const { crew, entries, onchange }: { crew: Crew; entries: ShelfEntry[]; onchange: () => void } = $props();
  const text = t.crews.shelf;
  let open = $state.raw<{ is: 'stock' } | { is: 'item' | 'register'; entry: ShelfEntry }>();
  const onclose = () => (open = undefined);
  const named = (item: ItemCard) => ({ ...item, author: { ...item.author, name: nameOf(item.author) } });

  function changed(entry: ShelfEntry, item?: ItemCard) {
    if (item) open &&= { is: 'item', entry: { ...entry, item } };
    else onchange();
  }

  /** A like goes by the outbox, and so reaches the server only after its sheet has shown it. */
  function closeItem() {
    onclose();
    onchange();
  }

  async function remove({ id, title }: ItemCard) {
    const [place, reload] = [{ crew: crew.id, id }, onchange];
    await call('crews.unshelve', place);
    closeItem();
    notices.undoable(text.removed({ title: localise(title) }), () =>
      call('crews.shelve', place).then(reload),
    );
  }
</script>

<section>
  <header>
    <Heading text={text.title} />
    {#if crew.mayShelve}<Button
        label={text.add}
        icon={Plus}
        tone="gold"
        onclick={() => (open = { is: 'stock' })}
      />{/if}
  </header>
  <ul>
    {#each entries as entry (entry.item.id)}
      <li>
        <div class="item">
          <ItemTile card={named(entry.item)} onclick={() => (open = { is: 'item', entry })} />
        </div>
        {#if entry.wins}
          <button class="title plank" onclick={() => (open = { is: 'register', entry })}>
            <span>{text.won({ won: entry.wins.length, of: crew.members.length })}</span>
          </button>
        {:else}
          <div class="plank"></div>
        {/if}
      </li>
    {:else}
      <li class="bare">
        <div class="item"><Caption>{crew.mayShelve ? text.empty : text.emptyClosed}</Caption></div>
        <div class="plank"></div>
      </li>
    {/each}
  </ul>
</section>

{#if open?.is === 'stock'}
  <Stock {crew} shelved={entries.map(({ item }) => item.id)} {onchange} {onclose} />
{:else if open?.is === 'register'}
  <Register {crew} entry={open.entry} {onclose} />
{:else if open}
  {const entry = $derived(open.entry)}
  <ItemSheet card={named(entry.item)} onchange={(item) => changed(entry, item)} onclose={closeItem}>
    {#if entry.mayRemove}
      <Button label={text.remove} icon={PackageMinus} stacked once onclick={() => remove(entry.item)} />
    {/if}
  </ItemSheet>
{/if}

<style>
  section,
  ul {
    display: grid;
    gap: 18px 0;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.6rem), 1fr));
  }
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
  }
  .item {
    padding: 0 9px 0 5px;
  }
  .plank {
    position: relative;
    min-height: var(--touch);
    margin-inline: -1.5px;
    border: var(--outline);
    background:
      linear-gradient(#15131a30 2px, transparent 0) 0 9px / 100% 13px,
      #a9794f;
    box-shadow: 0 6px 0 var(--ink);
  }
  .plank span {
    display: inline-block;
    padding: 3px 10px 1px;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    color: var(--ink);
    font-size: 1.1rem;
  }
  .bare {
    grid-column: 1 / -1;
  }
  .bare .item {
    justify-self: center;
    padding-bottom: 3px;
  }
  .bare .plank {
    min-height: 20px;
  }
</style>
