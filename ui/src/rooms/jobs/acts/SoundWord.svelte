<!-- @component A sound word in an SVG. A longer one is set smaller, so that it keeps to its room. -->
<script lang="ts">
  const { text, x, y, tilt = -8 }: { text: string; x: number; y: number; tilt?: number } = $props();
</script>

<text
  class="title"
  transform="translate({x} {y}) rotate({tilt})"
  style:font-size="{Math.min(36, 230 / text.length)}px"
>
  {text}
</text>

<style>
  text {
    fill: white;
    stroke: var(--ink);
    stroke-width: 8px;
    text-anchor: middle;
    paint-order: stroke;
  }
</style>
