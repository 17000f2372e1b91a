<!-- @component A level's card: its outlines. -->
<script lang="ts">
  import type { ShadowPreview } from '~/bindings';
  import Silhouettes from './flat/Silhouettes.svelte';

  const { preview }: { preview: ShadowPreview } = $props();
</script>

<Silhouettes walls={preview.walls} />
