<!-- @component Whole characters to start from, and a blank page. -->
<script lang="ts">
  import type { AliasGear, AliasLayer } from '~/bindings';
  import Caption from '~/kit/Caption.svelte';
  import { t } from '~/messages';
  import type { Draft } from '../creator/draft.svelte';
  import Layers from '../creator/Layers.svelte';
  import { CAST, layersOf } from '../parts/cast';
  import Option from './Option.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    draft: Draft;
    gear: AliasGear[];
    onbecome: (layers: AliasLayer[], name: string) => void;
  }

  const { draft, gear, onbecome }: Props = $props();
  const text = t.alias.trays;
  const group = $props.id();
  const cast = $derived(
    Object.entries(CAST).map(([id, outfit]) => ({
      name: t.alias.cast[id as keyof typeof CAST],
      layers: layersOf(outfit, gear),
    })),
  );

  const summary = (layers: AliasLayer[]) =>
    JSON.stringify(layers.map(({ source }) => source).filter(({ type }) => type !== 'drawing'));
  const worn = $derived(summary(draft.layers));
</script>

<div><Caption>{text.captions.cast}</Caption></div>
<Tiles label={text.tabs.cast}>
  {#each cast as { name, layers } (name)}
    <Option {group} label={name} checked={worn === summary(layers)} onpick={() => onbecome(layers, name)}>
      <Layers {layers} />
    </Option>
  {/each}
  <Option {group} label={text.blank} checked={worn === summary([])} onpick={() => draft.dress([])}>
    <span class="title">{text.blank}</span>
  </Option>
</Tiles>

<style>
  div {
    font-size: min(1rem, 20px);
  }
  span {
    font-size: min(1.1rem, 24px);
    text-align: center;
  }
</style>
