<!-- @component "Recently deleted": all that was removed or replaced, each with the way back. -->
<script lang="ts">
  import type { TrashCard, WorkKind } from '~/bindings';
  import { goTo } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { notices } from '~/kit/notices.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { player } from '~/state/player.svelte';
  import Item from './Item.svelte';

  const PAGE = 24;
  /** So few cards need no filter. */
  const FEW = 6;
  const text = t.trash;
  let limit = $state(PAGE);
  let shownKind = $state<WorkKind>();

  /** The kind that is shown stays on offer after its last card has gone. */
  function options(kinds: WorkKind[]) {
    const offered = shownKind && !kinds.includes(shownKind) ? [...kinds, shownKind] : kinds;
    return [
      { value: undefined, label: text.everything },
      ...offered.map((value) => ({ value, label: text.kinds[value] })),
    ];
  }

  async function restore({ kind, id, title }: TrashCard, reload: () => void) {
    const kept = await call('trash.restore', { kind, id });
    reload();
    await player.refresh();
    notices.show({
      text: text.restored({ title: localise(title) }),
      action: kept ? { label: text.open, run: () => goTo(kept) } : undefined,
    });
  }
</script>

<Screen title={text.title} scrolls>
  <Loaded isLive load={() => call('trash.list', { kind: shownKind, limit })}>
    {#snippet children({ kinds, total, cards }, reload)}
      {#if kinds.length === 0}
        <Message title={text.emptyTitle} text={text.empty} />
      {:else}
        <div class="shelves">
          <div class="row"><Caption>{text.line}</Caption></div>
          {#if total > FEW || shownKind}<Choice
              label={text.show}
              options={options(kinds)}
              bind:value={shownKind}
            />{/if}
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
