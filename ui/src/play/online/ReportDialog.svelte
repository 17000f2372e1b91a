<!-- @component Tells the server's host about an item. -->
<script lang="ts">
  import type { ItemCard, ReportReason } from '~/bindings';
  import { outbox } from '~/files/outbox.svelte';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';

  const REASONS: ReportReason[] = ['offensive', 'stolen', 'spam', 'other'];

  const { card, onclose }: { card: ItemCard; onclose: () => void } = $props();
  const text = t.gallery.report;
  const options = REASONS.map((value) => ({ value, label: text.reasons[value] }));
  let reason = $state<ReportReason>();
  let note = $state('');

  async function send() {
    if (!reason) return;
    await call('gallery.report', { id: card.id, title: card.title, report: { reason, note } });
    onclose();
    notices.show({ text: text.sent });
    await outbox.send();
  }
</script>

<Dialog title={text.title} tone="red" {onclose}>
  <p>{text.line}</p>
  <div><Choice label={text.reason} {options} bind:value={reason} /></div>
  <TextField label={text.note} bind:value={note} maxlength={500} />
  {#snippet actions()}<Button label={text.send} tone="red" disabled={!reason} once onclick={send} />{/snippet}
</Dialog>

<style>
  div :global(button) {
    flex: 1 1 40%;
  }
</style>
