<!-- @component A lamp that hangs from the ceiling. -->
<script lang="ts">
  const { isLit }: { isLit: boolean } = $props();
</script>

{#if isLit}
  <circle cy="4" r="17" fill="#fffbe0" stroke="none" opacity="0.45" />
  <path d="m-9 8-5 3m9 1-2.5 5M9 8l5 3m-9 1 2.5 5" stroke-width="3.6" opacity="0.6" />
  <path d="m-9 8-5 3m9 1-2.5 5M9 8l5 3m-9 1 2.5 5" stroke="#fffbe0" />
{/if}
<g stroke={isLit ? 'var(--ink)' : '#aab6dd'} stroke-width="1.5">
  <circle cy="4" r="5" fill={isLit ? '#fffbe0' : 'var(--night-dark)'} />
  <path d="M0-9v-7" />
  <path d="M-12 3Q-11-5-3-6v-3h6v3q8 1 9 9z" fill={isLit ? 'var(--teal)' : 'var(--night-light)'} />
</g>
