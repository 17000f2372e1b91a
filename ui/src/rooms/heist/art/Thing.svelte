<!-- @component Whatever a tile puts on the floor. -->
<script lang="ts">
  import type { HeistTile } from '~/bindings';
  import Case from './Case.svelte';
  import Door from './Door.svelte';
  import Exit from './Exit.svelte';
  import Gem from './Gem.svelte';
  import Hideaway from './Hideaway.svelte';
  import Key from './Key.svelte';
  import Prize from './Prize.svelte';

  interface Props {
    tile: HeistTile;
    /** Picks among its looks. */
    kind?: number;
    /** Whether it is taken, unlocked, open or hidden in. */
    isUsed?: boolean;
  }

  const { tile, kind = 1, isUsed = false }: Props = $props();
</script>

{#if tile === 'case'}
  <Case {kind} />
{:else if tile === 'exit'}
  <Exit isOpen={isUsed} />
{:else if tile === 'prize'}
  <Prize {kind} isTaken={isUsed} />
{:else if tile === 'door'}
  <Door isLocked={!isUsed} />
{:else if tile === 'hide'}
  <Hideaway {isUsed} />
{:else if tile === 'start'}
  <circle r="13" fill="none" stroke="var(--teal-dark)" stroke-dasharray="3 5" />
{:else if tile === 'gem' && !isUsed}
  <Gem />
{:else if tile === 'key' && !isUsed}
  <Key />
{/if}
