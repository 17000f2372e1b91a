<!-- @component Says that the backend waits for the connection. As any dialog does, it stops a game's clock. -->
<script lang="ts">
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { stall } from '~/platform/web/stall.svelte';
</script>

{#if stall.isShown}
  <Dialog title={t.site.stall.title} onclose={() => (stall.isShown = false)}>
    <p>{t.site.stall.line}</p>
  </Dialog>
{/if}
