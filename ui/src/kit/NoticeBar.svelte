<script lang="ts">
  import Button from './Button.svelte';
  import { notices, type Notice } from './notices.svelte';

  function act({ action }: Notice) {
    notices.dismiss();
    return action?.run();
  }
</script>

<div class="dock" role="status">
  {#if notices.current}
    {const notice = $derived(notices.current)}
    {#key notice}
      <div class={['paper notice', { bad: notice.isBad }]}>
        <p>{notice.text}</p>
        {#if notice.action}<Button label={notice.action.label} tone="gold" onclick={() => act(notice)} />{/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .dock {
    position: fixed;
    inset: calc(var(--inset-top) + 60px) var(--inset-right) auto var(--inset-left);
    z-index: 10;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: min(100%, 34rem);
    padding: 8px 14px;
    background: var(--caption);
    font-weight: 700;
    animation: drop 160ms ease-out;
  }
  p {
    min-width: 0;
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
