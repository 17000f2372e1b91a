<!-- @component The shutters, each across its doorway. -->
<script lang="ts">
  import type { Point } from '~/gestures';
  import { keyOf, placed } from '../../art/shapes';
  import Shutter from '../../art/Shutter.svelte';
  import { awaitsAlarm, CIRCUIT_COLOURS, circuitsOf } from '../../circuits';
  import type { GroundProps } from '../kind';

  const { plan, watch }: GroundProps = $props();

  const STEEL = '#8d97ab';
  const squares = $derived(new Set(watch.shutters.map(({ at }) => keyOf(plan.squareOf(at)))));
  const isJamb = (square: Point) => plan.isWall(square) || squares.has(keyOf(square));

  function isSideOn({ x, y }: Point): boolean {
    const jambs = (across: number, down: number) =>
      [-1, 1].filter((side) => isJamb({ x: x + side * across, y: y + side * down })).length;
    return jambs(0, 1) > jambs(1, 0);
  }
</script>

{#each watch.shutters as { at, wiring, isShut }, index (index)}
  {const square = $derived(plan.squareOf(at))}
  {const circuit = $derived(circuitsOf(wiring)[0])}
  <g class="shutter" data-shut={isShut} transform="{placed(square)} rotate({isSideOn(square) ? -90 : 0})">
    <Shutter
      colour={circuit ? CIRCUIT_COLOURS[circuit] : STEEL}
      {isShut}
      isPoised={awaitsAlarm(watch, wiring)}
    />
  </g>
{/each}
