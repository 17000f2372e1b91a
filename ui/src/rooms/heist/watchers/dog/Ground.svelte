<!-- @component A paw print on exactly the squares where a thief wakes a dog. -->
<script lang="ts">
  import { centreOf, filled, outlined } from '../../art/shapes';
  import type { GroundProps } from '../kind';

  const { plan, watch }: GroundProps = $props();

  const BROWN = '#7a4a26';
  const TOE = 'a2.3 2.9 0 1 0 .1 0z';
  const PAW = `m0-1c4 0 9 9 3 8q-3-1-6 0c-6 1-1-8 3-8zm-7.5-4${TOE}m4.7-4${TOE}m5.6 0${TOE}m4.7 4${TOE}`;
</script>

{#each watch.dogs as { smells }, index (index)}
  {const squares = $derived(smells.map(plan.squareOf))}
  {const edge = $derived(outlined(squares))}
  {const paws = $derived(squares.map(centreOf).map(({ x, y }) => `M${x} ${y}${PAW}`))}
  <path class="scent" d={filled(squares)} fill="#d9b489" stroke="none" opacity="0.28" />
  <path
    d={paws.join('')}
    fill={BROWN}
    stroke="var(--paper-light)"
    stroke-width="2.4"
    paint-order="stroke"
    opacity="0.75"
  />
  <path d={edge} stroke="var(--paper-light)" stroke-width="2.2" opacity="0.7" />
  <path d={edge} stroke={BROWN} stroke-width="2.2" stroke-dasharray="5 5" stroke-dashoffset="2.5" />
{/each}
