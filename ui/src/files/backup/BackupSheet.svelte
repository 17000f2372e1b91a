<!-- @component Says what a backup holds, and asks whether to merge or restore it. -->
<script lang="ts">
  import type { PendingDocument } from '~/bindings';
  import { exchange } from '../exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices, type Notice } from '~/kit/notices.svelte';
  import { formatMessage, t } from '~/messages';
  import { call } from '~/platform';
  import BackupSummary from './BackupSummary.svelte';
  import { recovery } from './recovery.svelte';

  interface Props {
    pending: PendingDocument;
    onmerged?: () => Promise<Notice | undefined>;
    onclose: () => void;
  }

  const { pending, onmerged, onclose }: Props = $props();
  const text = t.backup;
  let isWorking = $state(false);

  /** The page begins again on the new data. */
  async function bringIn<Reply>(work: Promise<Reply>): Promise<Reply> {
    isWorking = true;
    const reply = await work.finally(() => (isWorking = false));
    notices.dismiss();
    recovery.restartPage();
    return reply;
  }

  async function restore() {
    await bringIn(call('backup.restore', pending.ticket));
    onclose();
    notices.show({ text: text.restored });
  }

  async function merge() {
    const { report, notice } = await bringIn(
      call('backup.merge', pending.ticket).then(async (report) => ({ report, notice: await onmerged?.() })),
    );
    exchange.sheet = { is: 'merged', report };
    if (notice) notices.show(notice);
  }
</script>

<Dialog title={text.backup} onclose={() => isWorking || onclose()}>
  <BackupSummary {pending} />
  {#each pending.warningTexts.map(formatMessage) as warning, index (index)}<p><b>{warning}</b></p>{/each}
  {#if isWorking}
    <Caption live>{text.working}</Caption>
  {:else if !recovery.isDamaged}
    <p><b>{text.merge}</b> {text.mergeLine} <b>{text.restore}</b> {text.restoreLine}</p>
    <p>{text.canUndo}</p>
  {/if}
  {#snippet actions()}
    <Button
      label={text.restore}
      tone={recovery.isDamaged ? 'gold' : 'red'}
      disabled={isWorking}
      onclick={restore}
    />
    {#if !recovery.isDamaged}
      <Button label={text.merge} tone="gold" disabled={isWorking} onclick={merge} />
    {/if}
  {/snippet}
</Dialog>
