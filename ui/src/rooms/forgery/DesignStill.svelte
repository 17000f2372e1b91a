<!-- @component A still, isometric drawing of a design. It fills its parent and needs no WebGL. -->
<script lang="ts">
  import type { ShadowDesign } from '~/bindings';
  import { drawIsometric } from './flat/isometric';
  import { INKS } from './model/palette';

  /** Without a `label` the drawing is decoration, and screen readers skip it. */
  const { design, label }: { design: ShadowDesign; label?: string } = $props();

  const { facets, outline, viewBox, pen } = $derived(drawIsometric(design));
</script>

<svg {viewBox} role="img" aria-label={label} aria-hidden={!label} preserveAspectRatio="xMidYMax meet">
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
