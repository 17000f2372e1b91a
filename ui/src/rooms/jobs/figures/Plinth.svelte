<!-- @component A plinth in an SVG, standing on the origin. Unscaled, its top is 70 up. -->
<script lang="ts">
  const { scale = 1 }: { scale?: number } = $props();
</script>

<g transform="scale({scale})" stroke="var(--ink)" stroke-width="2.5" stroke-linejoin="round">
  <path d="M-22-60h44v52h-44z" fill="var(--paper-light)" />
  <path d="M9-59h12v50H9z" fill="var(--paper-dark)" stroke="none" />
  <path d="M-11-52v36M0-52v36M11-52v36" stroke-width="1.3" />
  <path d="M-29-9h58V0h-58zM-31-70h62v7l-6 5h-50l-6-5z" fill="var(--paper)" />
</g>
