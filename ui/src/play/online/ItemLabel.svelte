<!-- @component Who made an item, what it is and where it comes from. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { ItemCard } from '~/bindings';
  import { details, localise, t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import Face from './Face.svelte';
  import { whatIs } from './items';

  const { card }: { card: ItemCard } = $props();
  const text = t.gallery.item;
  const { author, grade, listing, origin, original } = $derived(card);
  const name = $derived(localise(author.name));

  const credit = $derived.by(() => {
    if (origin === 'own') return undefined;
    if (origin === 'shipped') return text.shipped;
    if (!original) return text.lostOriginal;
    return (origin === 'remix' ? text.remixOf : text.copyOf)({
      title: localise(original.title),
      author: localise(original.author),
    });
  });
</script>

<button
  aria-label={text.moreBy({ name })}
  onclick={() => navigation.go({ room: 'gallery', author: { id: author.id, name: author.name } })}
>
  <Face player={author} size="var(--touch)" />
  <span>
    <bdi class="title two-lines">{name}</bdi>
    <small>{details(whatIs(card), grade !== null && t.play.difficulties[grade - 1])}</small>
  </span>
  <ChevronRight strokeWidth={3} aria-hidden="true" />
</button>
{#if original?.id}
  {const id = $derived(original.id)}
  <button class="note" onclick={() => navigation.go({ room: 'gallery', id })}>
    <span>{credit}</span><ChevronRight strokeWidth={3} aria-hidden="true" />
  </button>
{:else if credit}
  <p class="note">{credit}</p>
{/if}
{#if listing !== 'listed'}<p class="note">{listing === 'unlisted' ? text.unlisted : text.awaitsWin}</p>{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    text-align: start;
  }
  span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  bdi {
    font-size: 1.3rem;
  }
  .note {
    padding: 4px 8px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    font-size: 0.9rem;
    font-weight: 700;
  }
</style>
