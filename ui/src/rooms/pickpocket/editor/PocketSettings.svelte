<!-- @component A pocket's goods, and the figures of its variety. -->
<script lang="ts">
  import type {
    PickpocketDecoyKind,
    PickpocketItem,
    PickpocketPocket,
    PocketChange,
    PocketSketch,
  } from '~/bindings';
  import PictureButton from '~/kit/PictureButton.svelte';
  import PictureChoice from '~/kit/PictureChoice.svelte';
  import { t } from '~/messages';
  import GaugeSlider from '~/play/editor/GaugeSlider.svelte';
  import Item from '../art/Item.svelte';
  import Decoy from '../swap/Decoy.svelte';

  interface Props {
    pocket: PickpocketPocket;
    plan: PocketSketch;
    change: (change: PocketChange) => void;
  }

  const { pocket, plan, change }: Props = $props();
  const words = t.pickpocketEditor;

  const ITEMS: PickpocketItem[] = ['wallet', 'key', 'watch', 'pearls', 'ring'];
  const DECOYS: PickpocketDecoyKind[] = ['spoon', 'soap', 'shot'];
</script>

<PictureChoice
  label={words.goods}
  options={ITEMS}
  value={pocket.item}
  nameOf={(item) => words.items[item]}
  onset={(item) => change({ item })}
>
  {#snippet picture(item)}<svg viewBox="-46 -46 92 92" aria-hidden="true"><Item {item} /></svg>{/snippet}
</PictureChoice>
<GaugeSlider label={words.width} gauge={plan.width} onset={(width) => change({ width })} />
{#each plan.streets as gauge, index (index)}
  <GaugeSlider
    label={words.street({ number: index + 1 })}
    {gauge}
    words={(seconds) => t.editors.seconds({ seconds })}
    onset={(seconds) => change({ street: { index, seconds } })}
  />
{/each}
{#if plan.give}
  <div class="row" role="group" aria-label={words.offered}>
    <b aria-hidden="true">{words.offered}</b>
    {#each DECOYS as decoy (decoy)}
      <PictureButton
        label={words.decoys[decoy]}
        isChosen={pocket.swap?.decoys.some(({ kind }) => kind === decoy)}
        onclick={() => change({ decoy })}
      >
        <svg viewBox="-46 -46 92 92" aria-hidden="true"><Decoy kind={decoy} /></svg>
      </PictureButton>
    {/each}
  </div>
  <GaugeSlider label={words.give} gauge={plan.give} onset={(give) => change({ give })} />
{/if}

<style>
  b {
    margin-right: auto;
  }
</style>
