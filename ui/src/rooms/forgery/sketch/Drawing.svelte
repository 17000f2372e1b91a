<!-- @component One wall of a sketch, with a ring on each shadow that no block can cover. -->
<script lang="ts">
  import { inCell } from '../flat/marks';
  import { CELL, gridLines, pathsByKind } from '../flat/paths';
  import type { ShadeName } from '../model/walls';

  interface Props {
    columns: number;
    rows: number;
    shadeAt: (column: number, row: number) => ShadeName;
  }

  const { columns, rows, shadeAt }: Props = $props();
  const RING = 'm4 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0';

  const paths = $derived(pathsByKind(columns, rows, shadeAt));
  const rings = $derived(
    Array.from(
      { length: columns * rows },
      (_, index) => [index % columns, Math.floor(index / columns)] as const,
    )
      .filter((at) => shadeAt(...at) === 'impossible')
      .map((at) => inCell(...at, RING))
      .join(''),
  );
</script>

<rect width={columns * CELL} height={rows * CELL} fill="var(--paper)" />
<path d={paths.get('missing')} fill="var(--teal-light)" opacity="0.4" />
<path d="{paths.get('covered') ?? ''}{paths.get('impossible') ?? ''}" fill="var(--ink)" />
<path d={gridLines(columns, rows)} stroke="#59607a" stroke-width="0.35" />
<path d={rings} fill="none" stroke="#ee6a5c" stroke-width="1.8" />
