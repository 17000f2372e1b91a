<!-- @component Asks a player who has no alias whether a face that was sent to them is to be theirs. -->
<script lang="ts">
  import type { PendingDocument } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { player } from '~/state/player.svelte';

  const { pending, onclose }: { pending: PendingDocument; onclose: () => void } = $props();
  const text = t.files.face;

  async function wear() {
    const kept = await call('files.keep', pending.ticket);
    if (kept.is === 'item') await call('alias.switch', kept.id);
    await player.refresh();
    onclose();
    navigation.go({ room: 'hideout' });
  }
</script>

<Dialog title={pending.title} {onclose}>
  <div class="offer">
    <div class="face">
      <Loaded load={() => call('files.portrait', pending.ticket)}>
        {#snippet children(svg)}<Portrait {svg} />{/snippet}
      </Loaded>
    </div>
    <p>{text.line}</p>
  </div>
  {#snippet actions()}
    <Button label={text.decline} onclick={onclose} />
    <Button label={text.wear} tone="gold" once onclick={wear} />
  {/snippet}
</Dialog>

<style>
  .offer {
    display: grid;
    grid-template-columns: min(10rem, 45%) minmax(0, 1fr);
    align-items: center;
    gap: 18px;
  }
  .face {
    aspect-ratio: 1;
    border: var(--outline);
    background: repeating-conic-gradient(var(--caption) 0 12deg, var(--gold) 0 24deg);
    box-shadow: var(--shadow);
    rotate: -3deg;
  }
</style>
