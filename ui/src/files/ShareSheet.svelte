<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import type { Format, PendingDocument } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { formatMessage, t } from '~/messages';
  import { call } from '~/platform';

  const LONGEST_USEFUL_CODE = 60_000;

  const { pending, onclose }: { pending: PendingDocument; onclose: () => void } = $props();

  async function copy(code: string) {
    await navigator.clipboard.writeText(code);
    notices.show({ text: t.files.copied });
  }

  async function save(format: Format) {
    if (await call('files.save', { ticket: pending.ticket, format })) notices.show({ text: t.files.saved });
  }
</script>

<Dialog title={t.files.share({ title: formatMessage(pending.titleText) })} {onclose}>
  {#each pending.warningTexts.map(formatMessage) as warning (warning)}<p class="warning">{warning}</p>{/each}
  <Loaded load={() => call('files.code', pending.ticket)}>
    {#snippet children(code)}
      {#if code.length > LONGEST_USEFUL_CODE}
        <p>{t.files.codeTooLong}</p>
      {:else}
        <p>{t.files.codeLine}</p>
        <TextField
          label={t.files.code}
          value={code}
          bare
          readonly
          onfocus={(event) => event.currentTarget.select()}
        />
        <Button label={t.files.copy} icon={Copy} tone="gold" onclick={() => copy(code)} />
      {/if}
    {/snippet}
  </Loaded>
  <h3>{t.files.saveAs}</h3>
  <div class="row">
    {#each pending.formats as format (format)}
      <Button label={t.files.formats[format]} icon={Download} onclick={() => save(format)} />
    {/each}
  </div>
</Dialog>

<style>
  .warning {
    padding: 6px 10px;
    border: var(--outline);
    background: var(--red-dark);
    color: white;
    font-weight: 700;
  }
  h3 {
    font-size: 1.3rem;
    text-align: center;
  }
</style>
