<!-- @component The takings, and the tools on their hooks. A tap buys one, packs it or puts it back. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { JobTool, ToolOffer, ToolRack } from '~/bindings';
  import { JOB_MOST_TOOLS } from '~/bindings/constants';
  import { t } from '~/messages';
  import { toolUrl } from '~/play/stage';
  import Pin from './Pin.svelte';

  interface Props {
    rack: ToolRack;
    packed: JobTool[];
    /** Whether the chosen approach has a stage that it helps in. */
    isUseful: (offer: ToolOffer) => boolean;
    ontap: (offer: ToolOffer) => void;
  }

  const { rack, packed, isUseful, ontap }: Props = $props();
  const text = t.jobs.planning;

  function stateOf(offer: ToolOffer): string {
    if (!isUseful(offer)) return text.useless;
    if (packed.includes(offer.tool)) return text.packed;
    return offer.isOwned ? text.pack : text.buy({ price: offer.price });
  }
</script>

<section>
  <header>
    <h2>{text.tools({ count: packed.length, most: JOB_MOST_TOOLS })}</h2>
    <p class="title" role="status">
      {rack.takings < 0 ? text.owed({ sum: -rack.takings }) : text.takings({ sum: rack.takings })}
    </p>
  </header>
  <div>
    {#each rack.tools as offer (offer.tool)}
      {const { name, effect } = $derived(t.tools[offer.tool])}
      {const isPacked = $derived(packed.includes(offer.tool))}
      <button
        aria-pressed={offer.isOwned ? isPacked : undefined}
        disabled={!isUseful(offer) || !(offer.isOwned || offer.canBuy)}
        onclick={() => ontap(offer)}
      >
        <Pin />
        <img src={toolUrl(offer.tool)} alt="" draggable="false" />
        <span class="words"><b class="title">{name}</b>{effect}</span>
        <span class={['title state', { isForSale: offer.canBuy }]}>
          {#if isPacked}<Check size="1em" strokeWidth={4} aria-hidden="true" />{/if}{stateOf(offer)}
        </span>
      </button>
    {/each}
  </div>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 6px;
    margin-bottom: 16px;
  }
  h2,
  p {
    padding: 3px 10px;
    background: var(--ink);
    color: var(--paper-light);
    font-size: 1.15rem;
    rotate: -1deg;
  }
  p {
    border: 2px solid var(--ink);
    outline: 2px solid var(--teal-dark);
    outline-offset: -6px;
    background: #b5e0bd;
    color: var(--ink);
    rotate: 2deg;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 14px 10px;
  }
  button {
    position: relative;
    display: grid;
    grid-template: 1fr auto / auto minmax(0, 1fr);
    align-items: center;
    gap: 3px 5px;
    padding: 8px 6px 5px;
    border: 2px solid var(--ink);
    border-radius: 16px 16px 3px 3px;
    background: var(--paper-light);
    box-shadow: 2px 3px 0 var(--ink);
    color: var(--ink);
    overflow-wrap: anywhere;
    rotate: -1deg;
  }
  button:nth-child(even) {
    rotate: 1.2deg;
  }
  [aria-pressed='true'] {
    background: var(--teal-light);
  }
  :disabled {
    background: var(--paper-dark);
    cursor: default;
  }
  :disabled img {
    filter: grayscale(1);
  }
  img {
    width: calc(var(--touch) * 0.85);
  }
  .words {
    display: grid;
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: start;
  }
  b {
    font-size: 1.05rem;
  }
  .state {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 2px;
    border-top: 2px dashed;
  }
  :enabled .isForSale {
    border: 2px solid;
    background: var(--gold);
  }
</style>
