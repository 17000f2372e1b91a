<!-- @component A still, isometric drawing of a design. It fills its parent and needs no WebGL. -->
<script lang="ts">
  import type { ShadowDesign } from '~/bindings';
  import { drawIsometric } from './flat/isometric';
  import { INKS } from './model/palette';

  const { design }: { design: ShadowDesign } = $props();

  const { facets, outline, viewBox, pen } = $derived(drawIsometric(design));
</script>

<svg {viewBox} aria-hidden="true" preserveAspectRatio="xMidYMax meet">
  <g stroke={INKS.ink} stroke-linejoin="round" stroke-width={Math.min(pen / 3, 0.7)}>
    <path d={outline} stroke-width={pen * 1.4} />
    {#each facets as { path, fill } (path)}
      <path d={path} {fill} />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
