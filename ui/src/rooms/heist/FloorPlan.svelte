<!-- @component The building and all that stands in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HeistCell, HeistTile } from '~/bindings';
  import Building from './art/Building.svelte';
  import Ink from './art/Ink.svelte';
  import { placed, whim } from './art/shapes';
  import Thing from './art/Thing.svelte';
  import type { Plan } from './plan';

  interface Props {
    plan: Plan;
    /** What lies on the floor, under the things. */
    children: Snippet;
    isUsed: (tile: HeistTile, cell: HeistCell) => boolean;
  }

  const { plan, children, isUsed }: Props = $props();
  const things = $derived(plan.things());
  /** Keeps museums with loot in the same place from having the same loot. */
  const variety = $derived(
    plan.columns + plan.rows + (things.find(({ tile }) => tile === 'start')?.cell[0] ?? 0),
  );
</script>

<Ink size={plan}>
  <Building walls={plan} />
  {@render children()}
  {#each things as { tile, cell } (String(cell))}
    {const isThisUsed = $derived(isUsed(tile, cell))}
    <g transform={placed(plan.squareOf(cell))}>
      <Thing {tile} kind={whim({ x: cell[0], y: cell[1] }) + variety} isUsed={isThisUsed} />
    </g>
  {/each}
</Ink>
