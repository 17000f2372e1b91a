<!-- @component A glass case with an exhibit that is not worth stealing. -->
<script lang="ts">
  const { kind }: { kind: number } = $props();
</script>

<path d="M-18 10h36v8h-36z" fill="#8a5a3c" />
<path d="M-18-18h36v28h-36z" fill="#b5dde6" />
<g fill="var(--paper-light)" stroke-width="1.3">
  {#if kind % 3 === 0}
    <path d="M-4 6q-8-8 1-14v-4h6v4q9 6 1 14z" fill="#c98f6b" />
    <path d="M-6-2H6" />
  {:else if kind % 3 === 1}
    <path d="M-4 5V1C-13-14 13-14 4 1v4z" />
    <path d="M-3-4h0m6 0h0" stroke-width="3.2" />
  {:else}
    <path d="M8 5H0a8 8 0 1 1 8-8z" />
    <path d="M8-1H0a3 3 0 1 1 3-4" fill="none" />
  {/if}
</g>
<path d="m-14-8 6-6m-6 11 2-2M10 6l4-4" stroke="white" stroke-width="1.8" />
