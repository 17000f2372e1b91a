<!-- @component A wall's pictures, or why there are none. -->
<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Failed from '~/kit/Failed.svelte';
  import Message from '~/kit/Message.svelte';
  import { t } from '~/messages';
  import ItemTile from '~/play/online/ItemTile.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import type { Wall } from './wall.svelte';

  const { wall }: { wall: Wall } = $props();
  const text = t.gallery;
  const loadOn = () => wall.load((wall.cards && wall.next) ?? undefined);

  function widen() {
    wall.wing = 'all';
    wall.search = '';
  }
</script>

{#if wall.cards?.length}
  <ul class="tiles" aria-busy={wall.isLoading}>
    {#each wall.cards as card (card.id)}
      <li><ItemTile {card} onclick={() => (wall.chosen = card)} /></li>
    {/each}
  </ul>
{/if}
{#if wall.error}
  <Failed error={wall.error} onretry={loadOn} />
{:else if !wall.cards}
  <div class="row"><Caption live>{t.shell.loading}</Caption></div>
{:else if wall.next}
  <div class="row"><Button label={text.more} disabled={wall.isLoading} onclick={loadOn} /></div>
{:else if wall.cards.length === 0 && wall.isNarrowed}
  <Message title={text.none.title} text={text.none.line}>
    <Button label={text.clear} onclick={widen} />
  </Message>
{:else if wall.cards.length === 0}
  <Message title={text.empty.title} text={text.empty.line}>
    <Button
      label={text.empty.make}
      tone="gold"
      onclick={() => navigation.go({ room: 'heist', view: 'drafts' })}
    />
  </Message>
{/if}

<style>
  .tiles {
    --least: 8.6rem;
    padding-top: 6px;
    transition: opacity 150ms 150ms;
  }
  [aria-busy='true'] {
    opacity: 0.6;
  }
</style>
