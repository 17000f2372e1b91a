<!-- @component The one icon that Lucide lacks. -->
<script lang="ts">
  import type { LucideProps } from '@lucide/svelte';

  const { size, strokeWidth }: LucideProps = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path
    d="M12 10c-4-5-6 4-10.5 1 .5 6 8 7 10.5 2.5 2.5 4.5 10 3.5 10.5-2.5C18 14 16 5 12 10z"
    fill="none"
    stroke="currentColor"
    stroke-linejoin="round"
    stroke-width={strokeWidth}
  />
</svg>
