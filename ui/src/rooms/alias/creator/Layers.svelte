<!-- @component A stack of layers, filling a positioned square. Each is an image, never markup. -->
<script lang="ts">
  import type { AliasLayer } from '~/bindings';
  import { portraitUrl } from '~/kit/portrait';
  import { styleOf } from './place';

  const { layers }: { layers: AliasLayer[] } = $props();
</script>

{#each layers as layer, index (index)}
  <!-- Apart from the place, so that a drag does not encode the art again. -->
  {const svg = $derived(layer.svg)}
  {const src = $derived(portraitUrl(svg))}
  <img {src} alt="" draggable="false" style={styleOf(layer.place)} />
{/each}
