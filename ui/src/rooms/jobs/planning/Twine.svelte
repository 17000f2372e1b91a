<!-- @component Red string, along a path in hundredths of its positioned parent. -->
<script lang="ts">
  const { path }: { path: string } = $props();
</script>

<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  <path d={path} stroke="var(--ink)" stroke-width="5" />
  <path d={path} stroke="var(--red)" stroke-width="2.6" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    pointer-events: none;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
</style>
