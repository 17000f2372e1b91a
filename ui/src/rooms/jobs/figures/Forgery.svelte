<!-- @component The player's decoy in an SVG, in a square of `size` that stands on the origin. -->
<script lang="ts">
  import type { ShadowDesign } from '~/bindings';
  import Decoy from '~/play/Decoy.svelte';

  const { design, size }: { design?: ShadowDesign | null; size: number } = $props();
</script>

<svg x={-size / 2} y={-size} width={size} height={size} data-decoy={design ? 'own' : 'any'}>
  <Decoy {design} />
</svg>
