<!-- @component Where a coin can land. A larger coin marks where a guard would hear it. -->
<script lang="ts">
  import type { HeistCell, HeistTarget } from '~/bindings';
  import Coin from './art/Coin.svelte';
  import { filled, outlined, placed, polyline } from './art/shapes';
  import Marker from './Marker.svelte';
  import { isSame, type Plan } from './plan';

  const { plan, targets, cursor }: { plan: Plan; targets: HeistTarget[]; cursor?: HeistCell } = $props();
  const chosen = $derived(targets.find(({ at }) => isSame(cursor, at)));
  const squares = $derived(targets.map(({ at }) => plan.squareOf(at)));
</script>

<path d={filled(squares)} fill="#4f8fe8" opacity="0.25" stroke="none" />
<path d={outlined(squares)} stroke="#3d56a3" stroke-width="3" />
{#each targets as { at, guard } (String(at))}
  <g class="target" transform={placed(plan.squareOf(at))}>
    {#if guard === null}
      <circle r="2.5" fill="#3d56a3" stroke="none" />
    {:else}
      <Coin />
      <path d="M-11-7q-4 7 0 14M11-7q4 7 0 14" fill="none" stroke="#3d56a3" />
    {/if}
  </g>
{/each}
{#if chosen}
  <polyline
    points={polyline(chosen.route.map(plan.squareOf))}
    fill="none"
    stroke="#3d56a3"
    stroke-width="4"
    stroke-dasharray="6 7.33"
  />
{/if}
{#if cursor}<Marker square={plan.squareOf(cursor)} />{/if}
