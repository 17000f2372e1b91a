<!-- @component In Settings, beside the backups: how this browser keeps the player's data and the game itself. -->
<script lang="ts">
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import HousePlus from '@lucide/svelte/icons/house-plus';
  import Lock from '@lucide/svelte/icons/lock';
  import Plane from '@lucide/svelte/icons/plane';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Button from '~/kit/Button.svelte';
  import { notices } from '~/kit/notices.svelte';
  import { t } from '~/messages';
  import { installing } from './installing.svelte';
  import { keeping } from './keeping.svelte';
  import { offline } from './offline.svelte';

  const text = t.site;
  const OfflineIcon = $derived(
    { ready: Plane, caching: CloudDownload, unavailable: CloudOff }[offline.state],
  );
  void keeping.look();

  async function ask() {
    await keeping.ask();
    if (keeping.level !== 'kept') notices.show({ text: text.declined, lingers: true });
  }
</script>

<section class="paper">
  <h2>{text.title}</h2>
  {#if keeping.level}
    <p class={keeping.level}>
      {#if keeping.level === 'kept'}<Lock aria-hidden="true" />{:else}<TriangleAlert
          aria-hidden="true"
        />{/if}
      {text.keeping[keeping.level]}
    </p>
  {/if}
  {#if keeping.level === 'evictable'}<Button label={text.ask} icon={Lock} onclick={ask} />{/if}
  <p><OfflineIcon aria-hidden="true" />{text.offline[offline.state]}</p>
  {#if offline.hasUpdate && keeping.level !== 'unkept'}
    <Button label={text.update.apply} once onclick={() => offline.applyUpdate()} />
  {/if}
  {#if installing.way === 'button'}
    <Button label={text.install} icon={HousePlus} onclick={() => installing.install()} />
  {:else if installing.way === 'share-menu'}
    <p><HousePlus aria-hidden="true" />{text.installByShare}</p>
  {/if}
</section>

<style>
  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
  }
  .kept {
    color: var(--teal-dark);
    font-weight: 700;
  }
  .unkept {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
