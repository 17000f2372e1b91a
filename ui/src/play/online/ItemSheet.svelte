<!-- @component One item, and all that can be done with it. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Flag from '@lucide/svelte/icons/flag';
  import Heart from '@lucide/svelte/icons/heart';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { ItemCard } from '~/bindings';
  import { goTo } from '~/files/exchange.svelte';
  import { outbox } from '~/files/outbox.svelte';
  import TextOffer from '~/files/share/TextOffer.svelte';
  import Button from '~/kit/Button.svelte';
  import Confirm from '~/kit/Confirm.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { isShort } from '~/kit/short-screen';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { online } from '~/state/online.svelte';
  import BoardButton from './BoardButton.svelte';
  import ItemLabel from './ItemLabel.svelte';
  import ItemPicture from './ItemPicture.svelte';
  import { openItem } from './items';
  import ReportDialog from './ReportDialog.svelte';

  interface Props {
    card: ItemCard;
    onclose: () => void;
    /** Called with the card after a like, and with none when the list that shows it is out of date. */
    onchange: (card?: ItemCard) => void;
    /** More buttons. */
    children?: Snippet;
  }

  type Above = { is: 'report' | 'take-down' } | { is: 'link'; link: string };

  const { card, onclose, onchange, children }: Props = $props();
  const text = t.gallery.item;
  const { id, author, cover } = $derived(card);
  const title = $derived(localise(card.title));
  let above = $state.raw<Above>();
  const closeAbove = () => (above = undefined);

  async function like() {
    const liked = { ...card, isLiked: !card.isLiked, likes: card.likes + (card.isLiked ? -1 : 1) };
    await call('gallery.like', { id, title: card.title, isLiked: liked.isLiked });
    onchange(liked);
    await outbox.send();
  }

  async function remix() {
    goTo(await call('gallery.remix', { id, author: author.name }));
  }

  async function block() {
    const [{ id: player, name }, refresh] = [author, onchange];
    const set = (isBlocked: boolean) => call('gallery.block', { player, isBlocked }).then(() => refresh());
    await set(true);
    onclose();
    notices.undoable(t.gallery.block.done({ name: localise(name) }), () => set(false));
  }

  async function takeDown() {
    await call('gallery.takeDown', id);
    notices.show({ text: text.takenDown({ title }) });
    onchange();
    onclose();
  }
</script>

<Dialog {title} wide={isShort.current} {onclose}>
  <div class={['item', { isShort: isShort.current }]}>
    <div class="part">
      <div class="frame"><ItemPicture {cover} /></div>
      <ItemLabel {card} />
    </div>
    <div class="part">
      <Button
        label={cover.kind === 'design' ? text.open : text.play}
        icon={Play}
        tone="gold"
        once
        onclick={() => openItem(id)}
      />
      <div class="tools">
        <Button
          label={card.likes ? t.gallery.likes({ likes: card.likes }) : text.like}
          icon={Heart}
          stacked
          pressed={card.isLiked}
          once
          onclick={like}
        />
        <Button label={text.remix} icon={PencilRuler} stacked once onclick={remix} />
        <Button
          label={text.share}
          icon={Share}
          stacked
          onclick={async () => (above = { is: 'link', link: await call('gallery.link', id) })}
        />
      </div>
      {#if cover.kind === 'level'}<BoardButton digest={cover.digest} />{/if}
      <div class="tools">
        {@render children?.()}
        {#if author.id === online.status?.player.id}
          <Button label={text.takeDown} icon={Trash} stacked onclick={() => (above = { is: 'take-down' })} />
        {:else}
          <Button
            label={t.gallery.report.title}
            icon={Flag}
            stacked
            onclick={() => (above = { is: 'report' })}
          />
          <Button label={t.gallery.block.button} icon={Ban} stacked once onclick={block} />
        {/if}
      </div>
    </div>
  </div>
</Dialog>

{#if above?.is === 'report'}
  <ReportDialog {card} onclose={closeAbove} />
{:else if above?.is === 'link'}
  <Dialog title={t.files.share({ title })} onclose={closeAbove}>
    <TextOffer way="link" value={above.link} hasQr />
  </Dialog>
{:else if above?.is === 'take-down'}
  <Confirm question={{ title: text.takeDown, line: text.takeDownLine, run: takeDown }} onclose={closeAbove} />
{/if}

<style>
  .item,
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }
  .isShort {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 18px;
  }
  .frame {
    justify-self: center;
    /* A small phone gives up some of the picture, to keep every button in view. */
    width: min(100%, clamp(22vh, 100vh - 31rem, 36vh));
    border: var(--outline);
    box-shadow: var(--shadow);
    rotate: -1deg;
  }
  .isShort .frame {
    width: min(100%, 48vh);
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 4.2rem), 1fr));
    gap: 8px;
  }
</style>
