<!-- @component Offers a document in each way that it can travel, with the likeliest to work first. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Send from '@lucide/svelte/icons/send';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Format, PendingDocument, Sharing } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { isShort } from '~/kit/short-screen';
  import { formatMessage, t } from '~/messages';
  import { call, messageOf, shareText } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { copy, send } from './hand-over';
  import TextOffer from './TextOffer.svelte';

  const { pending, onclose }: { pending: PendingDocument; onclose: () => void } = $props();
  const text = t.files;
  const canPublish = $derived(online.status !== null && /-level$|-design$|^job$/.test(pending.kind));

  /** What makes no code may still make a file in another format, so a failure only takes the code's place. */
  const load = () => call('files.share', pending.ticket).catch(messageOf);

  async function save(format: Format) {
    if (await call('files.save', { ticket: pending.ticket, format })) notices.show({ text: text.saved });
  }

  function whyAFile({ link, code, chatLimit }: Sharing): string {
    const characters = (link ?? code)?.length;
    return characters ? text.pastChat({ characters, chatLimit }) : text.codeTooLong;
  }

  function goToSettings() {
    onclose();
    navigation.go({ room: 'settings', view: 'site' });
  }
</script>

{#snippet files(leads: boolean)}
  {#each pending.formats as format, index (format)}
    <Button
      label={text.formats[format]}
      icon={Download}
      tone={leads && index === 0 ? 'gold' : 'paper'}
      stacked={!leads}
      onclick={() => save(format)}
    />
  {/each}
{/snippet}

{#snippet fileOffer(why: string)}
  <div class="file">
    <Caption>{why}</Caption>
    <div class="row">{@render files(true)}</div>
  </div>
{/snippet}

{#snippet otherWays({ lead, link, code }: Sharing)}
  {const long = $derived(link ?? code)}
  <section>
    <h3>{lead === 'file' ? text.longWays : text.otherWays}</h3>
    <div class="ways">
      {#if lead === 'file' && long && shareText}
        <Button
          label={text.ways[link ? 'link' : 'code'].send}
          icon={Send}
          stacked
          onclick={() => send(long)}
        />
      {/if}
      {#if link && lead !== 'link'}
        <Button label={text.ways.link.copy} icon={Copy} stacked onclick={() => copy('link', link)} />
      {/if}
      {#if code && lead !== 'code'}
        <Button label={text.ways.code.copy} icon={Copy} stacked onclick={() => copy('code', code)} />
      {/if}
      {#if lead !== 'file'}{@render files(false)}{/if}
    </div>
    {#if !link}
      <div class="hint">
        <p>{text.noSite}</p>
        <Button label={t.shell.settings.title} icon={Settings} compact onclick={goToSettings} />
      </div>
    {:else if lead === 'code'}
      <p class="hint">{text.linkPastChat}</p>
    {/if}
  </section>
{/snippet}

<Dialog title={text.share({ title: formatMessage(pending.titleText) })} wide={isShort.current} {onclose}>
  {#each pending.warningTexts.map(formatMessage) as warning (warning)}<p class="warning">{warning}</p>{/each}
  {#if canPublish}
    {#await import('./PublishButton.svelte') then { default: PublishButton }}<PublishButton
        {pending}
        onleave={onclose}
      />{/await}
  {/if}
  <Loaded {load}>
    {#snippet children(sharing)}
      {#if typeof sharing === 'string'}
        {@render fileOffer(sharing)}
      {:else}
        {const { lead, code, fitsQr } = $derived(sharing)}
        <div class={['sharing', { isShort: isShort.current }]}>
          {#if lead === 'file'}
            {@render fileOffer(whyAFile(sharing))}
          {:else}
            <TextOffer way={lead} value={sharing[lead] ?? ''} hasQr={fitsQr} />
          {/if}
          {#if code}{@render otherWays(sharing)}{/if}
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .warning {
    padding: 6px 10px;
    border: var(--outline);
    background: var(--red-dark);
    color: white;
    font-weight: 700;
  }
  .sharing,
  .file,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .isShort:has(section) {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    align-items: center;
    gap: 18px;
  }
  .file {
    padding: 12px 14px 14px 12px;
    border: var(--outline);
    background: var(--halftone), var(--teal-light);
  }
  .file .row > :global(button) {
    flex: 1 1 auto;
  }
  .file .row > :global(:first-child) {
    flex-basis: 100%;
  }
  section {
    gap: 8px;
  }
  h3 {
    font-size: 1.2rem;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 4.2rem), 1fr));
    gap: 8px;
  }
  .hint {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    margin-top: 6px;
    color: var(--faded-ink);
    font-size: 0.9rem;
  }
</style>
