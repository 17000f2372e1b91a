<!-- @component A wall's cells, or a strip of them, in the same patterns as on the stage. -->
<script lang="ts">
  import { isLit, type ShadeName } from '../model/walls';
  import { CELL, gridLines, outline, pathsByKind } from './paths';

  interface Props {
    columns: number;
    rows: number;
    shadeAt: (column: number, row: number) => ShadeName;
  }

  const { columns, rows, shadeAt }: Props = $props();
  const id = $props.id();

  const paths = $derived(pathsByKind(columns, rows, shadeAt));
  const target = $derived(outline(columns, rows, (...at) => !isLit(shadeAt(...at))));
  const tile = { width: CELL, height: CELL, patternUnits: 'userSpaceOnUse' };
</script>

<defs>
  <pattern id="{id}-missing" {...tile}>
    <rect width={CELL} height={CELL} fill="#7ebcaa" />
    <path
      d={[0, 1, 2].map((row) => `M2.67 ${2.67 + row * 5.33}h.01m5.32 0h.01m5.32 0h.01`).join('')}
      stroke="var(--night)"
      stroke-width="2"
      stroke-linecap="round"
    />
  </pattern>
  <pattern id="{id}-stray" {...tile}>
    <rect width={CELL} height={CELL} fill="var(--red)" />
    <path d="m4 4 8 8m0-8-8 8" stroke="var(--paper)" stroke-width="2.4" />
  </pattern>
  <pattern id="{id}-impossible" {...tile}>
    <rect width={CELL} height={CELL} fill="var(--paper)" />
    <circle cx="8" cy="8" r="4.3" fill="none" stroke="var(--red)" stroke-width="2.2" />
  </pattern>
</defs>

<path d={paths.get('blank')} fill="var(--paper)" />
<path d={paths.get('covered')} fill="var(--ink)" />
{#each ['missing', 'stray', 'impossible'] as const as shade (shade)}
  <path d={paths.get(shade)} fill="url(#{id}-{shade})" />
{/each}
<path d={gridLines(columns, rows)} stroke="#59607a" stroke-width="0.35" />
<path d={target} stroke="var(--ink)" stroke-width="1.2" stroke-linecap="square" />
