<!-- @component One part of a setting on any number of squares, for the price of a pattern and four paths. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import type { Point } from '~/gestures';
  import { SETTINGS } from './settings';
  import { KINDS } from './settings/part';
  import { banded, CELL, placed } from './shapes';

  const { setting, part, squares }: { setting: HeistSetting; part: keyof typeof KINDS; squares: Point[] } =
    $props();
  const id = $props.id();

  /** How far a drawing may rise above its square. */
  const RISE = 12;
  /** Each row starts this far along the pattern, so that like is seldom above like. */
  const SHIFTS = [0, 4, 2, 5];

  const { Art } = $derived(SETTINGS[setting]);
</script>

{#if squares.length > 0}
  <pattern {id} y={-CELL / 2} width={KINDS[part] * CELL} height={2 * CELL} patternUnits="userSpaceOnUse">
    {#each { length: KINDS[part] }, kind}
      <g transform={placed({ x: kind, y: 0.5 })}><Art {part} {kind} /></g>
    {/each}
  </pattern>
  {#each SHIFTS as shift, row (row)}
    {const own = $derived(squares.filter(({ y }) => y % SHIFTS.length === row))}
    <path
      d={banded(
        own.map(({ x, y }) => ({ x: x - shift, y: y - row })),
        -RISE,
        CELL,
      )}
      transform="translate({shift * CELL} {row * CELL})"
      fill="url(#{id})"
      stroke="none"
    />
  {/each}
{/if}
