<!-- @component A topic's score over time. The line breaks where nothing was recorded. -->
<script lang="ts">
  import { FluentDateTime } from '@fluent/bundle';
  import type { StreetChart } from '~/bindings';
  import { t } from '~/messages';

  /** A `small` chart has no labels. There must be at least two points. */
  const { chart, colour, small = false }: { chart: StreetChart; colour: string; small?: boolean } = $props();

  const [start, first] = $derived(chart.points[0] ?? [0, 0]);
  const [end, last] = $derived(chart.points.at(-1) ?? [1, 0]);
  const most = $derived(Math.max(...chart.points.map(([, score]) => score), 1));
  const when = (at: number) =>
    chart.daily ? t.street.day({ at: new FluentDateTime(at, { timeZone: 'UTC' }) }) : t.street.time({ at });

  const runs = $derived.by(() => {
    const runs: { x: number; y: number }[][] = [];
    let previous = -Infinity;
    for (const [at, score] of chart.points) {
      if (at - previous > chart.step) runs.push([]);
      runs.at(-1)?.push({ x: 3 + (94 * (at - start)) / (end - start), y: 100 - (88 * score) / most });
      previous = at;
    }
    return runs;
  });
  // Closed by a step of no length, so that a lone point is drawn as a dot.
  const lines = $derived(runs.map((run) => `M${run.map(({ x, y }) => `${x} ${y}`).join('L')}h0`));
  const areas = $derived(runs.map((run, index) => `${lines[index]}V100H${run[0]?.x}z`));
</script>

<figure
  class={{ small }}
  role="img"
  aria-label={t.street.topic.chart({ first, from: when(start), last, to: when(end) })}
>
  {#if !small}<span>{t.common.number({ value: most })}</span>{/if}
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d={areas.join('')} fill={colour} />
    {#if !small}<path class="rule" d="M0 12h100" />{/if}
    <path class="line" d={lines.join('')} />
    <path class="line dots" d={lines.filter((_, index) => runs[index]?.length === 1).join('')} />
  </svg>
  {#if !small}<div><span>{when(start)}</span><span>{when(end)}</span></div>{/if}
</figure>

<style>
  figure {
    font-size: 0.8rem;
    font-weight: 700;
  }
  svg {
    display: block;
    width: 100%;
    height: calc(2 * var(--touch));
    border: 2.5px solid var(--ink);
    background: var(--halftone), white;
  }
  .small svg {
    width: calc(1.75 * var(--touch));
    height: calc(0.875 * var(--touch));
    border-width: 0 0 2.5px;
    background: none;
  }
  .line,
  .rule {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  .dots {
    stroke-width: 6;
  }
  .rule {
    stroke-dasharray: 3 5;
    stroke-width: 1;
  }
  div {
    display: flex;
    justify-content: space-between;
  }
</style>
