<!-- @component Where guards walk: their rounds, and the way to a coin and back. -->
<script lang="ts">
  import type { HeistCell, HeistGuardView } from '~/bindings';
  import Coin from './art/Coin.svelte';
  import { placed, polyline } from './art/shapes';
  import type { Plan } from './plan';

  const { plan, patrols, guards }: { plan: Plan; patrols: HeistCell[][]; guards: HeistGuardView[] } =
    $props();

  /** Each stretch once, or a round that comes back the same way would fill its own gaps. */
  function stretchesOf(patrol: HeistCell[]): string {
    const stretches = patrol.map((cell, index) =>
      [cell, patrol.at(index - 1) ?? cell]
        .map((end) => polyline([plan.squareOf(end)]))
        .sort()
        .join(' '),
    );
    return [...new Set(stretches)].map((stretch) => `M${stretch}`).join('');
  }
  const rounds = $derived(
    patrols
      .filter((patrol) => patrol.length > 1)
      .map(stretchesOf)
      .join(''),
  );
</script>

<g fill="none" stroke="#3d56a3">
  <path d={rounds} stroke-width="3.5" stroke-dasharray="0 10" opacity="0.7" />
  {#each guards as { at, route }, index (index)}
    {#if route.length > 0}
      <polyline
        class="errand"
        points={polyline([at, ...route].reverse().map(plan.squareOf))}
        stroke-width="4"
        stroke-dasharray="6 7.33"
      />
    {/if}
  {/each}
</g>
{#each guards as { route, mood }, index (index)}
  {const end = $derived(route.at(-1))}
  {#if end && mood !== 'returning'}<g transform={placed(plan.squareOf(end))}><Coin /></g>{/if}
{/each}
