<!-- @component The building and all that is fixed in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HeistCell, HeistLook, HeistTile } from '~/bindings';
  import Building from './art/Building.svelte';
  import Glint from './art/Glint.svelte';
  import Ink from './art/Ink.svelte';
  import Tiling from './art/Tiling.svelte';
  import type { Plan } from './plan';
  import Things from './Things.svelte';

  interface Props {
    plan: Plan;
    look: HeistLook;
    /** What lies on the floor, under the things. */
    children: Snippet;
    isUsed: (tile: HeistTile, cell: HeistCell) => boolean;
  }

  const { plan, look, children, isUsed }: Props = $props();
  const setting = $derived(look.setting);
  const prizes = $derived(plan.cellsOf('prize'));
</script>

<Ink size={plan}>
  <Building {setting} walls={plan} />
  <Tiling {setting} part="case" squares={plan.cellsOf('case').map(plan.squareOf)} />
  {@render children()}
  <Things {plan} {look} part="fixtures" {isUsed} />
</Ink>
{#each prizes as cell (String(cell))}
  {#if !isUsed('prize', cell)}<Glint square={plan.squareOf(cell)} />{/if}
{/each}
