<!-- @component The dialogs for opening and sharing, and the listeners for pasted and dropped files. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { isTyping } from '~/kit/keys';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { call, onArrival } from '~/platform';
  import AliasOffer from './AliasOffer.svelte';
  import BackupSheet from './backup/BackupSheet.svelte';
  import MergeSheet from './backup/MergeSheet.svelte';
  import { exchange } from './exchange.svelte';
  import ShareSheet from './share/ShareSheet.svelte';

  const sheet = $derived(exchange.sheet);
  const onclose = () => (exchange.sheet = undefined);
  let typed = $state('');

  $effect(() => onArrival(() => void exchange.receiveArrivals()));
  $effect(() => {
    if (!sheet) void exchange.receiveArrivals();
  });

  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text');
    const isForAField = isTyping(event) && sheet?.is !== 'open';
    if (!text || isForAField) return;
    // A field would fold a pasted level into one line.
    event.preventDefault();
    void exchange.receive(call('files.paste', text));
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void exchange.receive(call('files.paste', typed));
    typed = '';
  }
</script>

<svelte:document {onpaste} />

{#if sheet?.is === 'open'}
  <Dialog title={t.files.open} {onclose}>
    <p>{t.files.openLine}</p>
    <Button label={t.files.pick} icon={FolderOpen} tone="gold" onclick={() => exchange.pick()} />
    <form {onsubmit}>
      <TextField label={t.files.pasteHere} bind:value={typed} placeholder="CAPER(…)" />
      <Button label={t.files.openCode} type="submit" disabled={!typed.trim()} />
    </form>
  </Dialog>
{:else if sheet?.is === 'share'}
  <ShareSheet pending={sheet.pending} {onclose} />
{:else if sheet?.is === 'alias'}
  <AliasOffer pending={sheet.pending} {onclose} />
{:else if sheet?.is === 'backup'}
  <BackupSheet pending={sheet.pending} onmerged={sheet.onmerged} {onclose} />
{:else if sheet?.is === 'merged'}
  <MergeSheet report={sheet.report} {onclose} />
{:else if sheet?.is === 'refused'}
  <Dialog title={t.files.refused} tone="red" {onclose}>
    <p>{sheet.why}</p>
    <p><b>{t.files.nothingChanged}</b></p>
    {#snippet actions()}
      <Button label={t.shell.gotIt} onclick={onclose} />
      {#if sheet.retry}<Button label={t.shell.tryAgain} tone="gold" once onclick={sheet.retry} />{/if}
    {/snippet}
  </Dialog>
{:else if sheet?.is === 'too-big'}
  <Dialog title={t.files.tooBig} {onclose}>
    <p>{sheet.why}</p>
    {#snippet actions()}
      <Button label={t.shell.cancel} onclick={onclose} />
      <Button label={t.files.shrink} tone="gold" onclick={() => exchange.receive(call('files.fit'))} />
    {/snippet}
  </Dialog>
{:else if sheet?.is === 'warnings'}
  <Dialog title={t.files.warnings} {onclose}>
    {#each sheet.warnings as warning, index (index)}<p>{warning}</p>{/each}
    {#snippet actions()}<Button label={t.shell.gotIt} onclick={onclose} />{/snippet}
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 10px;
  }
</style>
