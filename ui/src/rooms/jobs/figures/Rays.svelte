<!-- @component The burst behind something precious, in an SVG, round the origin. -->
<script lang="ts">
  const { radius }: { radius: number } = $props();

  const POINTS = 28;
  const corners = $derived(
    Array.from({ length: POINTS }, (_, index) => {
      const [angle, reach] = [
        (index * 2 * Math.PI) / POINTS,
        radius * (index % 2 ? 0.72 : index % 4 ? 0.9 : 1),
      ];
      return [Math.sin(angle) * reach, Math.cos(angle) * reach];
    }),
  );
</script>

<polygon points={corners.join(' ')} fill="var(--caption)" stroke="var(--ink)" stroke-width="2" />
<circle r={radius * 0.6} fill="var(--paper-light)" stroke="none" />
