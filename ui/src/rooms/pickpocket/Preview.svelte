<!-- @component A level's card: the mark, their deepest pocket and all that they carry. -->
<script lang="ts">
  import type { PickpocketScene } from '~/bindings';
  import Coat from './art/Coat.svelte';
  import Item from './art/Item.svelte';
  import { layOut } from './art/layout';
  import { looks } from './art/looks';
  import Mark from './art/Mark.svelte';
  import { UNIT } from './art/ways';
  import Folds from './forks/Folds.svelte';
  import { waysOf } from './shape';
  import Bays from './swap/Bays.svelte';

  const { preview: scene }: { preview: PickpocketScene } = $props();

  // A picker lays out many cards at once, and small clutter would not show on them.
  const look = $derived({ ...looks[scene.mark], carries: looks[scene.mark].carries.slice(0, 3) });
  const deepest = $derived(scene.pockets.at(-1));
  const layout = $derived(layOut(scene.pockets.slice(-1).flatMap(waysOf), [], scene.mouth / UNIT, look));
</script>

<div>
  <svg viewBox="0 0 400 300">
    <svg x="180" width="220" height="300" viewBox="-20 -90 1040 1418">
      <Coat {look} {layout} />
      {#if deepest?.forks}<Folds forks={deepest.forks} />{/if}
      {#if deepest?.swap}<Bays swap={deepest.swap} />{/if}
    </svg>
    <path d="M180 0v300" stroke="var(--ink)" stroke-width="6" />
    {#each scene.pockets as { item }, index (index)}
      <g transform="translate({212 + (180 * (index + 0.5)) / scene.pockets.length} 260) scale(0.6)">
        <circle r="54" fill="var(--caption)" stroke="var(--ink)" stroke-width="6" />
        <Item {item} />
      </g>
    {/each}
  </svg>
  <span><Mark mark={scene.mark} mood="carefree" gaze="turning" /></span>
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
  }
  span {
    position: absolute;
    bottom: 0;
    left: -8%;
    width: 62%;
    aspect-ratio: 240 / 250;
  }
</style>
