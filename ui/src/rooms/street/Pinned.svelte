<!-- @component In the hideout: how the followed topics are moving. -->
<script lang="ts">
  import type { StreetList } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import Chart from './Chart.svelte';
  import MarkedRow from './MarkedRow.svelte';
  import { heatOf, tintOf } from './topic';

  const SHOWN = 6;
  const REFRESH_MS = 30_000;
  /** While a source is behind, as at a launch, its answer should show soon after it comes. */
  const EAGER_REFRESH_MS = 3000;
  let followed = $state.raw<StreetList>();

  async function load() {
    followed = await call('street.list', { list: 'follow', limit: SHOWN });
  }

  const refresh = () => !document.hidden && followed?.total && void load();
  const isBehind = $derived(followed?.stories.some(({ heard }) => heard.when === 'earlier'));

  $effect(() => {
    void online.arrivals;
    void load();
  });
  $effect(() => {
    const timer = setInterval(refresh, isBehind ? EAGER_REFRESH_MS : REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if followed?.total}
  <section aria-label={t.street.lists.pinned}>
    <header>
      <h2 class="inked">{t.street.lists.pinned}</h2>
      {#if followed.total > SHOWN}
        <Button
          label={t.street.lists.all({ total: followed.total })}
          onclick={() => navigation.go({ room: 'street', view: 'follow' })}
        />
      {/if}
    </header>
    <ul>
      {#each followed.stories as details (details.topic)}
        <MarkedRow {details} onshow={(id) => navigation.go({ room: 'street', id })}>
          {#if details.chart.points.length > 1}
            <Chart chart={details.chart} colour={tintOf(details.origin, heatOf(details) ?? 0)} small />
          {/if}
        </MarkedRow>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px;
    border: var(--outline);
    background: var(--halftone), var(--night-light);
    box-shadow: var(--shadow);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    color: var(--paper-light);
    font-size: 1.7rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 8px;
  }
</style>
