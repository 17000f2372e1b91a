<!-- @component How sync stands: when it last went through, what waits, what went wrong and what was kept twice. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { SyncStatus } from '~/bindings';
  import KeptTwiceList from '~/files/backup/KeptTwiceList.svelte';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { formatFailure, formatMessage, sentences, t } from '~/messages';
  import { call } from '~/platform';
  import { catchUp } from '~/state/catch-up.svelte';

  const text = t.sync;
  const { failure, isRunning } = $derived(catchUp);
  const isOffline = $derived(failure?.code === 'network');

  function load() {
    void catchUp.rounds;
    return call('online.syncStatus');
  }

  function stampOf({ syncedAt, unsent, unmerged, damaged, obstacles }: SyncStatus) {
    if (isRunning) return 'running';
    if (isOffline) return 'offline';
    if (failure || damaged > 0 || obstacles.length > 0) return 'refused';
    return syncedAt === null || unsent + unmerged > 0 ? 'waiting' : 'done';
  }

  function troubles({ damaged, obstacles }: SyncStatus): string[] {
    return [
      ...(failure ? [sentences(isOffline ? text.offline : formatFailure(failure), text.isSafe)] : []),
      ...(damaged > 0 ? [text.damaged({ count: damaged })] : []),
      ...obstacles.map((obstacle) => formatMessage(obstacle)),
    ];
  }
</script>

<section class="paper" aria-label={text.title}>
  <Loaded {load}>
    {#snippet children(status, reload)}
      {const { syncedAt, unsent, unmerged, keptTwice } = $derived(status)}
      {const stamp = $derived(stampOf(status))}
      <div class="summary">
        <div class="facts">
          <header>
            <h2>{text.title}</h2>
            <p class={['stamp', 'title', stamp]} role="status">{text.stamps[stamp]}</p>
          </header>
          <p>{syncedAt === null ? text.never : text.last({ at: syncedAt })}</p>
          {#if unsent > 0}<p>{text.unsent({ count: unsent })}</p>{/if}
          {#if unmerged > 0}<p>{text.unmerged({ count: unmerged })}</p>{/if}
          {#each troubles(status) as trouble, index (index)}<p class="trouble">{trouble}</p>{/each}
        </div>
        <Button label={text.now} icon={RefreshCw} onclick={() => void catchUp.now()} />
      </div>
      {#if keptTwice.length > 0}
        <div class="twice">
          <h3>{t.backup.report.keptTwice}</h3>
          <KeptTwiceList list={keptTwice} />
          <Button label={t.shell.gotIt} onclick={() => call('online.dismissKeptTwice').then(reload)} />
        </div>
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    display: grid;
    gap: 12px;
    padding: 12px 14px 14px;
  }
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 16px;
  }
  .facts {
    display: grid;
    flex: 100 1 16rem;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .summary > :global(button) {
    flex-grow: 1;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
  }
  h2 {
    font-size: 1.6rem;
  }
  .stamp {
    padding: 1px 10px;
    border: 4px double;
    border-radius: 4px;
    color: var(--faded-ink);
    font-size: 1.15rem;
    letter-spacing: 0.08em;
    rotate: -4deg;
  }
  .done {
    color: var(--teal-dark);
  }
  .offline,
  .refused,
  .trouble {
    color: var(--red-dark);
  }
  .trouble {
    font-weight: 700;
  }
  .twice {
    padding: 8px 12px 12px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
  }
  h3 {
    margin-bottom: 4px;
    font-size: 1.2rem;
  }
</style>
