<!-- @component The player's rank, the way to the next, and their totals. -->
<script lang="ts">
  import type { RapSheet } from '~/bindings';
  import { t } from '~/messages';
  import Meter from './Meter.svelte';

  const { sheet }: { sheet: RapSheet } = $props();
  const words = t.rapSheet;
  const [start = 0, end] = $derived(sheet.ranks.slice(sheet.rank));
  const totals = $derived([
    [words.notoriety, sheet.notoriety],
    [words.jobs, words.outOf({ count: sheet.jobs, of: sheet.jobsInAll })],
    [words.dailyJobs, sheet.dailyJobs],
    [words.bestStreak, sheet.bestStreak],
  ]);
</script>

<h2>
  <small>{words.rank({ number: sheet.rank + 1, of: sheet.ranks.length })}</small>
  {t.common.rank({ rank: sheet.rank })}
</h2>
{#if end === undefined}
  <p>{words.topRank}</p>
{:else}
  <Meter label={words.notoriety} value={sheet.notoriety - start} max={end - start} />
  <p>{words.toNextRank({ points: end - sheet.notoriety, rank: sheet.rank + 1 })}</p>
{/if}
<dl>
  {#each totals as [label, value] (label)}
    <div>
      <dt>{label}</dt>
      <dd class="title">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  h2 {
    font-size: min(2.6rem, 14vw);
  }
  small,
  dt {
    display: block;
    color: var(--faded-ink);
    font: 700 0.9rem var(--text-font);
    letter-spacing: 0;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 6px 14px;
    margin: 0;
    padding-top: 8px;
    border-top: 2.5px dashed var(--faded-ink);
  }
  @media (max-width: 380px) {
    dl div {
      flex: 1 0 max(40%, 5rem);
    }
  }
  dd {
    margin: 0;
    font-size: 1.7rem;
  }
</style>
