<!-- @component The lasers, whether they are lit or waiting. -->
<script lang="ts">
  import type { HeistLaserView } from '~/bindings';
  import Laser from '../../art/Laser.svelte';
  import { filled, placed } from '../../art/shapes';
  import { awaitsAlarm } from '../../circuits';
  import type { FloorProps } from '../kind';
  import { isDead } from './power';

  const { plan, watch, opacityOf }: FloorProps = $props();

  const WARNING_TICKS = 2;

  function beamOf({ from, to }: HeistLaserView) {
    const [a, b] = [plan.squareOf(from), plan.squareOf(to)];
    const first = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
    const length = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + 1;
    const isUpright = length > 1 ? a.x === b.x : plan.isWall({ x: a.x, y: a.y - 1 });
    return { first, length, isUpright };
  }
</script>

{#each watch.lasers as laser, index (index)}
  {const { first, length, isUpright } = $derived(beamOf(laser))}
  <g opacity={opacityOf({ kind: 'laser', index })}>
    <path
      class="watched"
      d={filled(laser.sees.map(plan.squareOf))}
      fill="var(--red)"
      opacity="0.3"
      stroke="none"
    />
    <g transform="{placed(first)} rotate({isUpright ? 90 : 0})">
      <Laser
        {length}
        isDead={isDead(laser)}
        isPoised={awaitsAlarm(watch, laser.wiring)}
        isOn={laser.sees.length > 0}
        warns={(laser.switchesIn ?? Infinity) <= WARNING_TICKS}
      />
    </g>
  </g>
{/each}
