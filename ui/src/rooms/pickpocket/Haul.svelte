<!-- @component What has been taken and what is left, or the choice between the two. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import Coins from '@lucide/svelte/icons/coins';
  import type { PickpocketScene, PickpocketView } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import Item from './art/Item.svelte';

  interface Props {
    scene: PickpocketScene;
    view: PickpocketView;
    onchoose?: (choice: 'bank' | 'deeper') => void;
  }

  const { scene, view, onchoose }: Props = $props();
  const text = t.pickpocket;
  const taken = $derived(view.taken);
</script>

{#if view.phase === 'choosing' && onchoose}
  <div class="row" {@attach (row) => row.querySelector('button')?.focus({ preventScroll: true })}>
    <Button
      label={text.bank({ haul: view.haul })}
      icon={Coins}
      tone="gold"
      onclick={() => onchoose('bank')}
    />
    <Button label={text.deeper} icon={ChevronsDown} tone="red" onclick={() => onchoose('deeper')} />
  </div>
{:else}
  <ul class="row" aria-label={text.haul}>
    {#each scene.pockets as { item, value }, index (index)}
      <li class={['paper title', { isTaken: index < taken, isLater: index > taken }]}>
        <svg viewBox="-50 -50 100 100" role="img" aria-label={text.slot({ item, isTaken: index < taken })}>
          <Item {item} />
        </svg>
        {value}
        {#if index < taken}<Check size={18} strokeWidth={4} aria-hidden="true" />{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  div :global(button) {
    font-size: min(1.25em, 6vmin);
  }
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 2px 8px 2px 4px;
    font-size: min(1.2em, 6vmin);
    rotate: -1.5deg;
  }
  svg {
    width: calc(0.75 * var(--touch));
  }
  .isTaken {
    background: var(--gold);
  }
  .isLater {
    background: var(--night-light);
    color: var(--paper);
    rotate: 1deg;
  }
</style>
