<!-- @component A glyph inside an SVG, with its corner at `x` and `y`. -->
<script lang="ts">
  import type { Glyph } from './glyphs';

  const {
    glyph,
    x = 0,
    y = 0,
    scale = 1,
  }: { glyph: Glyph; x?: number; y?: number; scale?: number } = $props();
</script>

<g transform="translate({x} {y}) scale({scale})" stroke-linecap="round" stroke-linejoin="round">
  {#each glyph.grain as { path, colour, width }, index (index)}
    <path d={path} fill={width ? 'none' : colour} stroke={width ? colour : undefined} stroke-width={width} />
  {/each}
  {#if glyph.number}
    {const { value, colour, size } = $derived(glyph.number)}
    <text x="8" y={8 + size * 0.34} fill={colour} font-size={size} font-weight="700" text-anchor="middle">
      {value}
    </text>
  {/if}
</g>
