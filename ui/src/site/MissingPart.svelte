<!-- @component Offers a reload when a room's script did not download, since a browser never tries one twice. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { tab } from '~/platform/web/tab.svelte';
  import { keeping } from './keeping.svelte';

  let isShown = $state(false);
  $effect(() => on(window, 'vite:preloadError', () => (isShown = true)));

  /** Without the site, a reload would end on the browser's own error page. */
  async function retry() {
    await fetch('.', { cache: 'no-store' }).catch(() => Promise.reject(new Error(t.site.stillOffline)));
    await tab.reload();
  }
</script>

{#if isShown}
  <Dialog title={t.shell.failed} onclose={() => (isShown = false)}>
    <p>{t.site.partMissing}</p>
    {#if keeping.level === 'unkept'}<p><b>{t.site.keeping.unkept}</b></p>{/if}
    {#snippet actions()}<Button label={t.site.reload} tone="gold" once onclick={retry} />{/snippet}
  </Dialog>
{/if}
