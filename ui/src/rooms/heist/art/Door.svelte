<script lang="ts">
  const { isLocked = true }: { isLocked?: boolean } = $props();
</script>

<path d="M-19-19h38v38h-38z" fill="#8a5a3c" stroke-width="2.5" />
<path d="M0-19v38M-15-15h11v30h-11zm19 0h11v30H4z" fill="#a8744f" stroke-width="1.2" />
{#if isLocked}
  <path d="M-5-2v-5a5 5 0 0 1 10 0v5" fill="none" stroke-width="3" />
  <rect x="-9" y="-3" width="18" height="14" rx="3" fill="#c9a0e8" />
  <path d="M0 2v4" stroke-width="3" />
{:else}
  <path d="M-3-19h6v38h-6z" fill="var(--paper)" stroke-width="1.2" />
{/if}
