<!-- @component The buttons of a variety: a tap on the shoulder, the choice of decoy, or a change of hand. -->
<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { PickpocketPocket, PickpocketView } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import type { Input } from './input.svelte';
  import Decoy from './swap/Decoy.svelte';

  const { view, pocket, input }: { view: PickpocketView; pocket: PickpocketPocket; input: Input } = $props();

  const text = t.pickpocket;
  const decoys = $derived(pocket.swap?.decoys ?? []);
  const decoy = $derived(decoys[view.balance?.chosen ?? 0]);

  /** The stage would capture a first finger and spoil its click. A second makes no click, so the stage has it. */
  function keepFromStage(row: HTMLElement) {
    row.addEventListener('pointerdown', (event) => event.isPrimary && event.stopPropagation());
  }

  /** The stage takes a second finger for a tap on the shoulder, but not for a change of hand. */
  function switchBySecondFinger({ isPrimary }: PointerEvent) {
    if (!isPrimary) input.useOtherHand();
  }
</script>

<div class="row" {@attach keepFromStage}>
  {#if view.street}
    <Button
      label={text.tap({ price: view.street.tapPrice })}
      icon={Pointer}
      tone={view.suspicion + view.street.tapPrice < 100 ? 'paper' : 'red'}
      onclick={() => input.useOtherHand()}
    />
  {:else if view.phase === 'ready' && decoys.length > 1}
    {#each decoys as { kind, weight }, index (index)}
      <button
        type="button"
        class="paper title decoy"
        aria-label={text.chooseDecoy({ decoy: kind, weight })}
        aria-pressed={index === view.balance?.chosen}
        onclick={() => input.chooseDecoy(index)}
      >
        <svg viewBox="-50 -50 100 100" aria-hidden="true"><Decoy {kind} /></svg>
        {text.weight({ weight })}
      </button>
    {/each}
  {:else if decoy}
    <Button
      label={input.things.holdsDecoy
        ? text.takeItem({ item: pocket.item })
        : text.takeDecoy({ decoy: decoy.kind })}
      icon={ArrowUpDown}
      onpointerdown={switchBySecondFinger}
      onclick={() => input.useOtherHand()}
    />
  {/if}
</div>

<style>
  div :global(button) {
    font-size: min(1.25em, 6vmin);
  }
  .decoy {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: var(--touch);
    padding: 0 12px 0 6px;
    cursor: pointer;
  }
  .decoy[aria-pressed='true'] {
    background: var(--teal);
    box-shadow: none;
    translate: 3px 3px;
  }
  svg {
    width: calc(0.8 * var(--touch));
  }
</style>
