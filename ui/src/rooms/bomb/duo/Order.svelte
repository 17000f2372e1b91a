<!-- @component A scrap on which the reader pencils in the order, by whichever name of a wire they know. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import type { BombColour, BombName, BombPattern } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { motifs, paints } from '../art/looks';
  import Name from './Name.svelte';
  import { spell } from './paragraphs';

  interface Props {
    order: (BombName | null)[];
    onwrite: (place: number, name: BombName | null) => void;
  }

  const { order, onwrite }: Props = $props();
  const text = t.duo.note;

  let chosen = $state<number>();
  const kinds: BombName[][] = $derived([
    Object.keys(paints).map((colour) => ({ colour: colour as BombColour })),
    Object.keys(motifs).map((pattern) => ({ pattern: pattern as BombPattern })),
    order.map((_, index) => ({ terminal: index + 1 })),
  ]);

  function write(name: BombName | null) {
    if (chosen !== undefined) onwrite(chosen, name);
    chosen = undefined;
  }
</script>

<ol class="paper" aria-label={text.order} style:--columns={Math.ceil(order.length / 2)}>
  {#each order as name, index (index)}
    <li>
      <button
        aria-label={text.place({ place: index + 1, name: name ? spell(name) : text.blank })}
        onclick={() => (chosen = index)}
      >
        <small class="title">{index + 1}</small>
        {#if name}<span>{spell(name)}</span>{/if}
      </button>
    </li>
  {/each}
</ol>

{#if chosen !== undefined}
  <Dialog title={text.pick({ place: chosen + 1 })} onclose={() => (chosen = undefined)}>
    <div class="kinds">
      {#each kinds as names, kind (kind)}
        <div>
          {#each names as name, index (index)}
            <button onclick={() => write(name)}><Name {name} /></button>
          {/each}
        </div>
      {/each}
    </div>
    {#snippet actions()}<Button label={text.rubOne} icon={Eraser} onclick={() => write(null)} />{/snippet}
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--order-columns, var(--columns)), minmax(0, 1fr));
    gap: 0 8px;
    padding: 0 8px 8px;
    background: var(--caption);
    rotate: 0.5deg;
  }
  li button {
    position: relative;
    display: grid;
    place-items: end center;
    width: 100%;
    min-height: var(--touch);
    border-bottom: 2px dotted var(--ink);
  }
  small {
    position: absolute;
    top: 5px;
    left: 0;
    font-size: 1.1rem;
  }
  li span {
    min-width: 0;
    color: var(--night-light);
    font-size: 0.85rem;
    font-style: italic;
    font-weight: 700;
    line-height: 1.1;
    rotate: -4deg;
    translate: 0 -3px;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.6rem, auto));
    gap: 4px;
    font-size: 0.85rem;
  }
  .kinds button {
    display: block;
    width: 100%;
    min-height: var(--touch);
    border-bottom: 1.5px solid #34446b40;
    text-align: start;
  }
</style>
