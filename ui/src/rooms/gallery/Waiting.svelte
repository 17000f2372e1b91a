<!-- @component What waits to go to the server, and what it has refused. Nothing, if there is neither. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { describe, outbox } from '~/files/outbox.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';

  const text = t.outbox;
  const waiting = $derived(outbox.entries.filter(({ outcome }) => !outcome));
  const refused = $derived(outbox.entries.filter(({ outcome }) => outcome));
  let isOpen = $state(false);

  $effect(() => {
    if (waiting.length === 0) isOpen = false;
  });

  async function sendNow() {
    await outbox.send();
    if (outbox.entries.some(({ outcome }) => !outcome)) notices.show({ text: text.stillWaits });
  }
</script>

{#each refused as entry (entry.id)}
  <div class="paper entry refused">
    <p>{describe(entry)}</p>
    <Button label={t.shell.gotIt} icon={X} compact once onclick={() => outbox.remove(entry.id)} />
  </div>
{/each}
{#if waiting.length > 0}
  <Button label={text.count({ count: waiting.length })} icon={Hourglass} onclick={() => (isOpen = true)} />
  {#if isOpen}
    <Dialog title={text.title} onclose={() => (isOpen = false)}>
      <p>{text.line}</p>
      {#each waiting as entry (entry.id)}
        <div class="entry">
          <p>{describe(entry)}</p>
          <Button label={text.cancel} icon={Trash} compact once onclick={() => outbox.remove(entry.id)} />
        </div>
      {/each}
      {#snippet actions()}<Button label={text.sendNow} tone="gold" once onclick={sendNow} />{/snippet}
    </Dialog>
  {/if}
{/if}

<style>
  .entry {
    display: flex;
    align-items: center;
    gap: 10px;
    font-weight: 700;
  }
  .entry p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .refused {
    padding: 8px 12px;
    border-left: 10px solid var(--red);
  }
</style>
