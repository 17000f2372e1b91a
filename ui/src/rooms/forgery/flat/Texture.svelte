<!-- @component One face of a block, `CELL` units a side. -->
<script lang="ts">
  import { NORMAL_SIDES, colourOf, grainOf, materialOf } from '../model/materials';
  import { CELL } from './paths';

  const { look }: { look: number } = $props();
</script>

<rect width={CELL} height={CELL} fill={colourOf(look)} />
{#if materialOf(look) === 'normal'}
  <path d="M0 4 8 8v8H0z" fill={NORMAL_SIDES.z} />
  <path d="M16 4 8 8v8h8z" fill={NORMAL_SIDES.x} />
{/if}
{#each grainOf(look) as { path, colour, width }, index (index)}
  <path
    d={path}
    fill={width ? 'none' : colour}
    stroke={width ? colour : 'none'}
    stroke-width={width}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
{/each}
