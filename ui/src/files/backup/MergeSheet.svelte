<!-- @component Says what a merge brought in, and what it kept twice. -->
<script lang="ts">
  import type { MergeReport } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { sentences, t } from '~/messages';
  import KeptTwiceList from './KeptTwiceList.svelte';

  const { report, onclose }: { report: MergeReport; onclose: () => void } = $props();
  const text = t.backup.report;
  const arrived = $derived([
    ...(report.wins > 0 ? [text.wins({ wins: report.wins })] : []),
    ...(report.jobs > 0 ? [text.jobs({ jobs: report.jobs })] : []),
    ...report.arrived.map(({ kind, count }) => text.counts[kind]({ count })),
  ]);
</script>

<Dialog title={text.title} tone="gold" {onclose}>
  <p>{sentences(t.backup.merged, arrived.length + report.keptTwice.length === 0 && text.nothing)}</p>
  {#if arrived.length > 0}
    <h3>{text.arrived}</h3>
    <ul class="counts">
      {#each arrived as line (line)}<li>{line}</li>{/each}
    </ul>
  {/if}
  {#if report.keptTwice.length > 0}
    <h3>{text.keptTwice}</h3>
    <KeptTwiceList list={report.keptTwice} />
  {/if}
  {#snippet actions()}<Button label={t.shell.gotIt} tone="gold" autofocus onclick={onclose} />{/snippet}
</Dialog>

<style>
  h3 {
    margin-bottom: -6px;
    font-size: 1.3rem;
  }
  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .counts li {
    padding: 3px 10px;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    font-weight: 700;
  }
</style>
