<!-- @component The frame of one source's or the archive's settings, with what it last said. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    report: string;
    fault: string | null | undefined;
    onsubmit: () => void;
    heading: Snippet;
    children: Snippet;
  }

  const { name, report, fault, onsubmit, heading, children }: Props = $props();
</script>

<form
  aria-label={name}
  onsubmit={(event) => {
    event.preventDefault();
    onsubmit();
  }}
>
  <header>{@render heading()}</header>
  <p role="status">
    {#if fault}<strong>{fault}</strong>{/if}
    {report}
  </p>
  {@render children()}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 8px 12px 12px;
    border: 2.5px solid var(--ink);
    background: var(--paper-light);
    font-size: 0.9rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: min(1.15rem, 5.4vw);
  }
  p {
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--red-dark);
  }
</style>
