<!-- @component The way on from a damaged database. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Exchange from '~/files/Exchange.svelte';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { sentences, t } from '~/messages';
  import { call } from '~/platform';
  import BackupSummary from '~/files/backup/BackupSummary.svelte';
  import { recovery } from '~/files/backup/recovery.svelte';

  const text = t.recovery;
  let asksAfresh = $state(false);

  async function finish(recovering: Promise<null>) {
    await recovering;
    notices.dismiss();
    recovery.restartPage();
  }
</script>

<Loaded load={() => call('backup.latestAutomatic')}>
  {#snippet children(latest)}
    <Message title={text.title} text={sentences(text.line, latest ? text.latest : text.noBackup)} isBad>
      {#if latest}
        <div class="offer">
          <BackupSummary pending={latest} />
          <Button
            label={t.backup.restore}
            tone="gold"
            once
            onclick={() => finish(call('backup.restore', latest.ticket))}
          />
        </div>
      {/if}
      <Button label={t.backup.open} icon={FolderOpen} onclick={() => exchange.pick()} />
      <Button label={text.afresh} onclick={() => (asksAfresh = true)} />
    </Message>
    <Exchange />
  {/snippet}
</Loaded>

{#if asksAfresh}
  <Dialog title={text.afresh} tone="red" onclose={() => (asksAfresh = false)}>
    <p>{text.afreshLine}</p>
    {#snippet actions()}
      <Button label={t.shell.cancel} onclick={() => (asksAfresh = false)} />
      <Button label={text.afresh} tone="red" once onclick={() => finish(call('backup.startAfresh'))} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .offer {
    display: grid;
    flex-basis: 100%;
    gap: 10px;
  }
</style>
