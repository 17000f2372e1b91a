<!-- @component Whatever a tile puts on the floor. A post puts nothing there. -->
<script lang="ts">
  import type { HeistLook, HeistTile } from '~/bindings';
  import Door from './Door.svelte';
  import Exit from './Exit.svelte';
  import Gem from './Gem.svelte';
  import Hideaway from './Hideaway.svelte';
  import Key from './Key.svelte';
  import Prize from './Prize.svelte';
  import { PLAIN_LOOK, SETTINGS } from './settings';

  interface Props {
    tile: HeistTile;
    look?: HeistLook;
    /** Whether it is taken, unlocked or open. */
    isUsed?: boolean;
    /** Whether it is the door whose key the thief has brought. */
    isPass?: boolean;
    /** Whether it is an exit with that door still locked across it. */
    isBarred?: boolean;
  }

  const { tile, look = PLAIN_LOOK, isUsed = false, isPass = false, isBarred = false }: Props = $props();
  const { setting, prize } = $derived(look);
  const { Art } = $derived(SETTINGS[setting]);
</script>

{#if tile === 'case'}
  <Art part="case" />
{:else if tile === 'exit'}
  <Exit {setting} isOpen={isUsed} {isBarred} />
{:else if tile === 'prize'}
  <Prize {prize} isTaken={isUsed} />
{:else if tile === 'door'}
  <Door {setting} isLocked={!isUsed} {isPass} />
{:else if tile === 'hide'}
  <Hideaway {setting} />
{:else if tile === 'start' || tile === 'partner'}
  <circle r="13" fill="none" stroke="var(--teal-dark)" stroke-dasharray="3 5" />
{:else if tile === 'gem' && !isUsed}
  <Gem />
{:else if tile === 'key' && !isUsed}
  <Key />
{/if}
