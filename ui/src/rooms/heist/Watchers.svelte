<!-- @component The watchers' figures. -->
<script lang="ts">
  import Badges from './Badges.svelte';
  import { LAYERS } from './watchers';
  import type { FiguresProps } from './watchers/kind';

  const props: FiguresProps = $props();
</script>

{#each LAYERS as { Figures }, layer (layer)}<Figures {...props} />{/each}
<Badges {...props} />
