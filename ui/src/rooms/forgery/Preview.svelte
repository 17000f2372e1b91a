<!-- @component A level's card: a plain level's outlines, and for the others a veil until the figure is won. -->
<script lang="ts">
  import type { ShadowPreview } from '~/bindings';
  import Treasure from './card/Treasure.svelte';
  import Veil from './card/Veil.svelte';
  import Window from './card/Window.svelte';
  import Silhouettes from './flat/Silhouettes.svelte';

  const { preview }: { preview: ShadowPreview } = $props();
  const { variety, walls, figure } = $derived(preview);
  const [width, height] = $derived([walls[0]?.[0]?.length ?? 1, walls[0]?.length ?? 1]);
  const isUncut = $derived(walls.flat().every((row) => !row.includes('.')));
</script>

{#if figure}
  <Treasure design={figure.design} isGlass={variety === 'glass'} />
{:else if variety === 'plain' || !isUncut}
  <Silhouettes {walls} />
{:else if variety === 'glass'}
  <Window columns={width} rows={height} />
{:else}
  <Veil {width} {height} />
{/if}
