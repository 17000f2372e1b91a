<!-- @component "Recently deleted": all that was removed or replaced, each with the way back. -->
<script lang="ts">
  import type { TrashCard } from '~/bindings';
  import { goTo } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { player } from '~/shell/player.svelte';
  import Item from './Item.svelte';

  const PAGE = 24;
  const text = t.trash;
  let limit = $state(PAGE);

  async function restore({ kind, id, title }: TrashCard, reload: () => void) {
    const kept = await call('trash.restore', { kind, id });
    reload();
    await player.refresh();
    notices.show({
      text: text.restored(title),
      action: kept ? { label: text.open, run: () => goTo(kept) } : undefined,
    });
  }
</script>

<Screen title={text.title} scrolls>
  <Loaded load={() => call('trash.list', limit)}>
    {#snippet children({ total, cards }, reload)}
      {#if total === 0}
        <Message title={text.emptyTitle} text={text.empty} />
      {:else}
        <div class="shelves">
          <div class="row"><Caption>{text.line}</Caption></div>
          <ul>
            {#each cards as card (card.kind + card.id)}
              <li><Item {card} onrestore={() => restore(card, reload)} /></li>
            {/each}
          </ul>
          {#if total > cards.length}
            <div class="row"><Button label={t.shell.showMore} onclick={() => (limit += PAGE)} /></div>
          {/if}
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 16px;
  }
</style>
