<!-- @component What the tiles put on the floor, one part at a time. -->
<script lang="ts">
  import type { HeistCell, HeistLook, HeistTile } from '~/bindings';
  import { placed } from './art/shapes';
  import Thing from './art/Thing.svelte';
  import { isSame, type Plan } from './plan';

  interface Props {
    plan: Plan;
    look: HeistLook;
    /** A thief's goals are drawn apart, over the torches' light, which would wash them out. */
    part: 'fixtures' | 'goals';
    isUsed?: (tile: HeistTile, cell: HeistCell) => boolean;
    /** The door whose key the thief has brought. */
    pass?: HeistCell;
  }

  const { plan, look, part, isUsed, pass }: Props = $props();

  const GOALS: HeistTile[] = ['prize', 'gem', 'key', 'door', 'exit'];
  const things = $derived(
    plan.things().filter(({ tile }) => tile !== 'case' && GOALS.includes(tile) === (part === 'goals')),
  );
</script>

{#each things as { tile, cell } (String(cell))}
  {const isThisUsed = $derived(isUsed?.(tile, cell))}
  <g transform={placed(plan.squareOf(cell))}>
    <Thing
      {tile}
      {look}
      isUsed={isThisUsed}
      isPass={isSame(pass, cell)}
      isBarred={isSame(pass, cell) && !isUsed?.('door', cell)}
    />
  </g>
{/each}
