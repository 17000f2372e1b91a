<script lang="ts">
  import Button from './Button.svelte';
  import { keepClear } from './notice-place';
  import { notices, type Notice } from './notices.svelte';

  function act({ action }: Notice) {
    notices.dismiss();
    return action?.run();
  }
</script>

<div role="status">
  {#if notices.current}
    {const notice = $derived(notices.current)}
    {#key notice}
      <div class={['paper notice', { bad: notice.isBad }]} {@attach keepClear}>
        <p>{notice.text}</p>
        {#if notice.action}<Button label={notice.action.label} tone="gold" onclick={() => act(notice)} />{/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  [role='status'] {
    position: absolute;
  }
  .notice {
    position: fixed;
    right: var(--inset-right);
    left: var(--inset-left);
    z-index: 10;
    display: flex;
    align-items: center;
    gap: 12px;
    width: fit-content;
    max-width: 34rem;
    margin-inline: auto;
    padding: 8px 14px;
    background: var(--caption);
    font-weight: 700;
    font-size: min(1rem, 6vmin);
    pointer-events: none;
    animation: drop 160ms ease-out;
  }
  .notice:global([data-docked]) {
    bottom: var(--inset-bottom);
  }
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .notice :global(button) {
    pointer-events: auto;
  }
  .bad {
    background: var(--red-dark);
    color: white;
  }
  @keyframes drop {
    from {
      translate: 0 -16px;
    }
  }
</style>
