<!-- @component A level's card: the mark, their deepest pocket and all that they carry. -->
<script lang="ts">
  import type { PickpocketScene } from '~/bindings';
  import Item from './art/Item.svelte';
  import { looks } from './art/looks';
  import Mark from './art/Mark.svelte';

  const { preview: scene }: { preview: PickpocketScene } = $props();

  const look = $derived(looks[scene.mark]);
  const spine = $derived(scene.pockets.at(-1)?.spine.join(' '));
</script>

<div>
  <svg viewBox="0 0 400 300">
    <path d="M215-5h190v310H190z" fill={look.coat} stroke="var(--ink)" stroke-width="7" />
    <g transform="translate(218 -8) scale(0.018)" fill="none" stroke-linejoin="round" stroke-linecap="round">
      <polyline points={spine} stroke="var(--ink)" stroke-width="1900" />
      <polyline points={spine} stroke={look.lining} stroke-width="1300" />
    </g>
    {#each scene.pockets as { item }, index (index)}
      <g transform="translate({212 + (180 * (index + 0.5)) / scene.pockets.length} 248) scale(0.75)">
        <Item {item} />
      </g>
    {/each}
  </svg>
  <span><Mark mark={scene.mark} mood="carefree" gaze="turning" /></span>
</div>

<style>
  span {
    position: absolute;
    bottom: 0;
    left: -5%;
    width: 62%;
    aspect-ratio: 240 / 250;
  }
</style>
