<!-- @component The narrator's yellow box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A `live` caption is read out when its text changes. */
  const { children, live = false }: { children: Snippet; live?: boolean } = $props();
</script>

<p role={live ? 'status' : undefined}>{@render children()}</p>

<style>
  p {
    width: fit-content;
    max-width: min(100%, 40rem);
    padding: 0.3em 0.7em;
    border: 2.5px solid var(--ink);
    background: var(--caption);
    box-shadow: 3px 3px 0 var(--ink);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.25;
    rotate: -0.6deg;
  }
</style>
