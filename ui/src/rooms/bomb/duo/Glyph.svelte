<!-- @component A maker's mark or a suit, in the current colour. It goes inside an `svg`. -->
<script lang="ts">
  import { GLYPH_STROKE, type Glyph } from './glyphs';

  const { glyph }: { glyph: Glyph } = $props();
</script>

<path d={glyph.solid} fill="currentColor" stroke="none" />
<path
  d={glyph.lines}
  fill="none"
  stroke="currentColor"
  stroke-width={GLYPH_STROKE}
  stroke-linecap="round"
  stroke-linejoin="round"
/>
