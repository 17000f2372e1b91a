<!-- @component An item of the gallery, as a framed picture with its plaque. It goes in a `.tiles` grid. -->
<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import type { ItemCard } from '~/bindings';
  import { localise, t } from '~/messages';
  import Face from './Face.svelte';
  import ItemPicture from './ItemPicture.svelte';

  const { card, onclick }: { card: ItemCard; onclick: () => void } = $props();
  const { stamps } = t.gallery;
  const [title, name] = $derived([localise(card.title), localise(card.author.name)]);
  const stamp = $derived(
    { listed: '', unlisted: stamps.unlisted, 'awaits-win': stamps.awaitsWin }[card.listing] ||
      { own: '', remix: stamps.remix, copy: stamps.copy, shipped: stamps.copy }[card.origin],
  );
</script>

<button class="paper" aria-label={t.gallery.tile({ title, name, likes: card.likes })} {onclick}>
  <span class="frame">
    <ItemPicture cover={card.cover} />
    {#if card.grade}<span class="title grade">{t.play.difficulties[card.grade - 1]}</span>{/if}
  </span>
  {#if stamp}<span class="title stamp">{stamp}</span>{/if}
  <bdi class="title two-lines name">{title}</bdi>
  <span class="plaque">
    <Face player={card.author} size="1.6rem" />
    <bdi>{name}</bdi>
    <Heart size="1.1em" strokeWidth={2.6} fill={card.isLiked ? 'var(--gold)' : 'none'} />
    <b>{t.common.number({ value: card.likes })}</b>
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    transition: translate 60ms;
  }
  .frame {
    position: relative;
    border-bottom: var(--outline);
  }
  .grade {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 2px 6px 0;
    background: var(--ink);
    color: var(--teal-light);
    font-size: 0.9rem;
  }
  .stamp {
    position: absolute;
    top: -8px;
    left: -6px;
    padding: 2px 7px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    rotate: -4deg;
  }
  .name {
    align-self: center;
    margin: 5px 6px 2px;
    font-size: 1.15rem;
  }
  .plaque {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 2px 6px 6px;
    font-size: 0.85rem;
  }
  .plaque bdi {
    flex: 1;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
