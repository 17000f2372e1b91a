<!-- @component Why this tab is not playing, and the way in. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Button from '~/kit/Button.svelte';
  import Message from '~/kit/Message.svelte';
  import { t } from '~/messages';
  import { messageOf } from '~/platform';
  import { DownloadError } from '~/platform/web/connection';
  import { tab } from '~/platform/web/tab.svelte';

  const text = t.site;
  let hasLink = $state(location.hash !== '');
</script>

<svelte:window onpopstate={() => (hasLink = location.hash !== '')} />

{#if tab.state.is === 'elsewhere'}
  {const words = $derived(hasLink ? text.link : text.elsewhere)}
  <main>
    <Message title={words.title} text={tab.state.wasRefused ? text.elsewhere.refused : words.line}>
      <Button label={words.go} icon={Play} tone="gold" onclick={() => tab.takeOver()} />
    </Message>
  </main>
{:else if tab.state.is === 'failed' || tab.state.is === 'crashed'}
  {const error = $derived(tab.state.error)}
  {const why = $derived(error instanceof DownloadError ? text.notDownloaded : text.notOpened)}
  <main>
    <Message title={t.shell.failed} text={tab.state.is === 'crashed' ? text.crashed : why} isBad>
      <Button label={t.shell.tryAgain} tone="gold" onclick={() => tab.reload()} />
      <small>{messageOf(error)}</small>
    </Message>
  </main>
{/if}

<style>
  main {
    height: 100%;
  }
  small {
    width: 100%;
    color: var(--faded-ink);
    font-size: 0.75rem;
  }
</style>
