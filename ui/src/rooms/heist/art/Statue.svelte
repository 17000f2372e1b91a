<!-- @component A wall square that stands alone. Its base fills the square, as it blocks all of it. -->
<script lang="ts">
  const { kind }: { kind: number } = $props();
</script>

<path d="M-20-20h40v40h-40z" fill="#4a5d8f" stroke-width="2.5" />
<path d="M-20 10h40v10h-40z" fill="var(--night)" />
<path d="M-5 15H5" stroke="var(--paper-dark)" stroke-width="3" />
<g fill="#dfe3ea" stroke-width="1.8">
  {#if kind % 3 === 0}
    <path d="M-7 6v-4l-6-3q0-8 13-9 13 1 13 9L7 2v4z" />
    <ellipse cy="-15" rx="7" ry="8" />
    <path d="M-7-17q7 0 9-5 1 4 5 5M0-15v4h2M-9-6 3 2" fill="none" stroke-width="1.2" />
  {:else if kind % 3 === 1}
    <path d="M-9 6q-2-12 4-17l-7 3-3-4 9-10 1-4 4 3Q13-19 10 6z" />
    <path d="M-6-17h0M3-18l4-1m-2 7h4M6-6h4" stroke-width="1.5" />
  {:else}
    <path d="M-11 6V1h3v-17h-3q-5-7 2-7H9q7 0 2 7H8V1h3v5z" />
    <path d="M-8-16H8M-8 1H8M-3-13V-2m6-11V-2" stroke-width="1.2" />
  {/if}
</g>
