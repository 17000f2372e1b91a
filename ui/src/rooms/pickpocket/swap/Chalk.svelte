<!-- @component Tailor's chalk: how far the thing in hand may go, and where the decoy is level with the prize. -->
<script lang="ts">
  import type { PickpocketBalance, PickpocketDecoy, PickpocketScene } from '~/bindings';
  import Decoy from './Decoy.svelte';

  interface Props {
    scene: PickpocketScene;
    balance: PickpocketBalance;
    decoy: PickpocketDecoy;
    /** Whether the two have yet to pass each other. */
    isAbove: boolean;
  }

  const { scene, balance, decoy, isAbove }: Props = $props();

  const down = (y: number) => `0 ${(100 * y) / scene.size[1]}%`;
</script>

{#if isAbove}
  <div class="meeting" style:translate={down(decoy.meetsAt)}>
    <svg viewBox="-58 -58 116 116" aria-hidden="true">
      <circle r="54" fill="var(--paper-light)" stroke="var(--ink)" stroke-width="7" />
      <Decoy kind={decoy.kind} />
    </svg>
  </div>
{/if}
{#each balance.levelBetween as y, index (index)}
  {#if y > scene.mouth}
    <div class={['limit', { isLower: index > 0 }]} style:translate={down(y)}></div>
  {/if}
{/each}

<style>
  div {
    position: absolute;
    inset: 0;
    will-change: translate;
  }
  div::before {
    position: absolute;
    inset: 0 -100% auto;
    content: '';
  }
  .meeting {
    transition: translate 150ms;
  }
  .meeting::before {
    top: -4px;
    height: 8px;
    background: radial-gradient(circle, var(--caption) 2px, var(--ink) 2.5px 3.5px, #0000 4px) 0 / 14px 8px;
  }
  svg {
    position: absolute;
    right: 0;
    width: 9%;
    translate: 0 -50%;
  }
  /* The hatching is on the side that the mark would feel. */
  .limit::before {
    top: -13px;
    height: 13px;
    border-bottom: 3px solid #fff;
    background: repeating-linear-gradient(-45deg, var(--red) 0 3px, #0000 3px 9px);
    box-shadow: 0 1.5px var(--ink);
  }
  .isLower::before {
    top: 0;
    scale: 1 -1;
  }
</style>
