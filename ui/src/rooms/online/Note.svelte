<!-- @component Something that the player should see to, with the buttons that do so. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, isBad = false, children }: { text: string; isBad?: boolean; children?: Snippet } = $props();
</script>

<div class={['paper note', { isBad }]}>
  <p role={isBad ? 'alert' : 'status'}>{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .note {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px 12px;
    overflow-wrap: anywhere;
    padding: 8px 12px 10px;
    background: var(--caption);
    rotate: 0.3deg;
  }
  .isBad {
    border-left: 10px solid var(--red);
    background: var(--paper-light);
  }
  p {
    flex: 1 1 14rem;
    font-weight: 700;
  }
  .row :global(button) {
    flex: 1 1 auto;
    padding-inline: 8px;
    font-size: 1.1rem;
  }
</style>
