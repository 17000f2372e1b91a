<script lang="ts">
  const SHAFT = 'M-4 0h19v6M9 0v5';
  const STEEL = '#c9a0e8';
</script>

<g transform="rotate(-30)" fill="none">
  <path d={SHAFT} stroke-width="7" />
  <path d={SHAFT} stroke={STEEL} stroke-width="3" />
  <circle cx="-9" r="7.5" fill={STEEL} />
  <circle cx="-10" r="2.2" fill="var(--ink)" stroke="none" />
</g>
