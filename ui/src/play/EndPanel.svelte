<!-- @component Says how a game ended, beside the board so that the ending can be looked at. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';

  interface Props {
    title: string;
    text?: string;
    isBad?: boolean;
    /** Buttons. The last leads on, and takes the focus. */
    children: Snippet;
    onclose: () => void;
  }

  const { title, text, isBad = false, children, onclose }: Props = $props();
  const headingId = $props.id();

  function takeFocus(footer: HTMLElement) {
    const opener = document.activeElement;
    footer.querySelector<HTMLElement>('button:last-child')?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement)
        opener.focus({ preventScroll: true });
    };
  }
</script>

<div class="paper panel" role="dialog" aria-labelledby={headingId}>
  <header class={{ isBad }}>
    <h2 id={headingId} class="inked">{title}</h2>
    <Button label={t.shell.close} icon={X} compact onclick={onclose} />
  </header>
  {#if text}<p>{text}</p>{/if}
  <footer class="row" {@attach takeFocus}>{@render children()}</footer>
</div>

<style>
  .panel {
    max-height: 45vh;
    margin-top: 12px;
    overflow: hidden auto;
    font-size: min(1rem, 5.5vmin);
    animation: arrive 180ms ease-out;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding: 4px 10px 7px 14px;
    border-bottom: var(--outline);
    background: var(--halftone), var(--night-light);
    color: var(--paper-light);
  }
  .isBad {
    background: var(--halftone), var(--red);
  }
  h2 {
    min-width: 0;
    font-size: 1.7em;
  }
  p {
    padding: 8px 14px 0;
  }
  footer {
    padding: 10px 14px 14px;
  }
  footer :global(button) {
    font-size: 1.25em;
  }
  @media (orientation: landscape) {
    .panel {
      align-self: center;
      width: min(36vw, 19rem);
      max-height: 100%;
      margin: 0 0 0 14px;
    }
  }
  @keyframes arrive {
    from {
      rotate: -2deg;
      scale: 0.92;
    }
  }
</style>
