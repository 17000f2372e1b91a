<!-- @component Publishes a level, a job or a sculpture, and then offers its link. -->
<script lang="ts">
  import type { PendingDocument, PublishOffer } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Toggle from '~/kit/Toggle.svelte';
  import { formatFailure, formatMessage, localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import { outbox } from '../outbox.svelte';
  import TextOffer from './TextOffer.svelte';

  interface Props {
    pending: PendingDocument;
    onclose: () => void;
    /** Called when there is nothing to go back for. */
    onleave: () => void;
  }

  type Stage =
    { is: 'asking' | 'sending' | 'waiting'; refusal?: string } | { is: 'done'; item: string; link: string };

  const { pending, onclose, onleave }: Props = $props();
  const text = t.outbox.publish;
  const title = $derived(formatMessage(pending.titleText));
  const name = $derived(localise(online.status?.player.name ?? ''));
  let stage = $state.raw<Stage>({ is: 'asking' });
  let wantsListing = $state(true);

  async function publish({ isWon, original }: PublishOffer) {
    const remixOf = original?.item ?? null;
    const entry = await call('gallery.publish', {
      ticket: pending.ticket,
      isListed: isWon && wantsListing,
      remixOf,
    });
    stage = { is: 'sending' };
    const outcome = await outbox.sendWatched(entry);
    if (!outcome) stage = { is: 'waiting' };
    else if (outcome.is === 'refused') stage = { is: 'asking', refusal: formatFailure(outcome.failure) };
    else stage = { is: 'done', item: outcome.item, link: await call('gallery.link', outcome.item) };
  }

  function see(id: string) {
    onleave();
    navigation.go({ room: 'gallery', id });
  }
</script>

<Dialog
  title={stage.is === 'done' ? text.done({ title }) : text.title({ title })}
  tone={stage.is === 'done' ? 'gold' : 'night'}
  onclose={stage.is === 'asking' ? onclose : onleave}
>
  {#if stage.is === 'done'}
    {const item = $derived(stage.item)}
    <TextOffer way="link" value={stage.link} hasQr />
    <Button label={text.see} onclick={() => see(item)} />
  {:else if stage.is !== 'asking'}
    <Caption live>{stage.is === 'sending' ? text.sending : text.waits}</Caption>
    <Button label={t.shell.gotIt} onclick={onleave} />
  {:else if !online.isOwnAlias}
    <Caption>{text.otherAlias({ name })}</Caption>
  {:else}
    {#if stage.refusal}<p role="alert">{stage.refusal}</p>{/if}
    <Loaded load={() => call('gallery.offer', pending.ticket)}>
      {#snippet children(offer)}
        {const isListed = $derived(offer.isWon && wantsListing)}
        {#if offer.isWon}
          <Toggle label={text.listed} on={wantsListing} onchange={(on) => (wantsListing = on)} />
          <Caption live>{isListed ? text.listedLine({ name }) : text.unlistedLine}</Caption>
        {:else}
          <Caption>{text.winFirst}</Caption>
        {/if}
        {#if offer.original}
          <p>{text.credits(offer.original)}</p>
        {/if}
        <Button
          label={isListed ? text.open : text.getLink}
          tone={isListed ? 'gold' : 'paper'}
          once
          onclick={() => publish(offer)}
        />
      {/snippet}
    </Loaded>
  {/if}
</Dialog>

<style>
  [role='alert'] {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
