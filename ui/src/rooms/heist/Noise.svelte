<!-- @component A coin's flight, and its noise spreading along the floor ring by ring. -->
<script lang="ts">
  import type { HeistCell } from '~/bindings';
  import Coin from './art/Coin.svelte';
  import { centreOf, filled, outlined } from './art/shapes';
  import type { Plan } from './plan';

  const { plan, from, rings }: { plan: Plan; from: HeistCell; rings: HeistCell[][] } = $props();

  const pixels = (cell: HeistCell) => {
    const { x, y } = centreOf(plan.squareOf(cell));
    return `${x}px ${y}px`;
  };
</script>

<g class="noise">
  {#each rings as ring, distance (distance)}
    <path class="ring" d={filled(ring.map(plan.squareOf))} style:--distance={distance} />
  {/each}
  <path d={outlined(rings.flat().map(plan.squareOf))} fill="none" stroke="#3d56a3" stroke-dasharray="2 6" />
  <g class="coin" style:--from={pixels(from)} style:translate={pixels(rings[0]?.[0] ?? from)}><Coin /></g>
</g>

<style>
  .ring {
    fill: #4f8fe8;
    opacity: 0.2;
    stroke: none;
    animation: swell 500ms calc(180ms + var(--distance) * 55ms) ease-out backwards;
  }
  .coin {
    animation: fly 220ms linear;
  }
  @keyframes swell {
    from {
      opacity: 0;
    }
    20% {
      opacity: 0.75;
    }
  }
  @keyframes fly {
    from {
      translate: var(--from);
    }
    50% {
      scale: 2;
    }
  }
</style>
