<!-- @component An arm or a leg: a thick line with an ink edge. -->
<script lang="ts">
  const { d, colour, width = 3.4 }: { d: string; colour: string; width?: number } = $props();
</script>

<path {d} fill="none" stroke-width={width + 3.2} />
<path {d} fill="none" stroke={colour} stroke-width={width} />
