<!-- @component A line along the floor, with the length of each wait and a cross where it would end badly. -->
<script lang="ts">
  import type { HeistCell } from '~/bindings';
  import { t } from '~/messages';
  import { placed, polyline } from './art/shapes';
  import { isSame, type Plan } from './plan';
  import { secondsOf } from './time';

  interface Props {
    plan: Plan;
    from: HeistCell;
    /** Where he is after each tick. */
    cells: HeistCell[];
    danger?: number | null;
    tone?: 'own' | 'advice' | 'guard';
  }

  const { plan, from, cells, danger = null, tone = 'own' }: Props = $props();
  const COLOURS = { own: 'var(--teal-light)', advice: 'var(--gold)', guard: '#8fb4ff' };

  const walk = $derived([from, ...cells]);
  const safe = $derived(polyline(walk.slice(0, danger === null ? undefined : danger + 2).map(plan.squareOf)));
  const doomed = $derived(danger === null ? [] : cells.slice(danger).map(plan.squareOf));

  const waits = $derived.by(() => {
    const found: { cell: HeistCell; ticks: number }[] = [];
    for (const [index, cell] of cells.entries()) {
      if (!isSame(walk[index], cell)) continue;
      const last = found.at(-1);
      if (last && isSame(walk[index - 1], cell)) last.ticks++;
      else found.push({ cell, ticks: 1 });
    }
    return found;
  });
</script>

{#if cells.length > 0}
  <g class="route {tone}" fill="none" data-ticks={cells.length}>
    <polyline points={polyline(doomed)} stroke-width="3" stroke-dasharray="3 7" />
    <polyline points={safe} stroke-width="10" />
    <polyline
      points={safe}
      stroke={COLOURS[tone]}
      stroke-width="5.5"
      stroke-dasharray={tone === 'own' ? undefined : '4 9.33'}
    />
    <circle
      transform={placed(plan.squareOf(cells.at(-1) ?? from))}
      r="7"
      fill={COLOURS[tone]}
      stroke-width="2.5"
    />
    {#each waits as { cell, ticks }, index (index)}
      {const text = $derived(t.heist.seconds({ time: secondsOf(ticks) }))}
      {const width = $derived(12 + text.length * 6)}
      <g class="wait" transform={placed(plan.squareOf(cell))}>
        <rect x={-width / 2} y="-10" {width} height="20" rx="10" fill="var(--paper-light)" />
        <text y="4.5" font-size="12" font-weight="700" text-anchor="middle" fill="var(--ink)" stroke="none">
          {text}
        </text>
      </g>
    {/each}
    {#if doomed[0]}
      <g class="danger" transform={placed(doomed[0])}>
        <circle r="14" fill="var(--red)" stroke-width="2.5" />
        <path d="M-6-6 6 6M6-6-6 6" stroke="white" stroke-width="4" />
      </g>
    {/if}
  </g>
{/if}
