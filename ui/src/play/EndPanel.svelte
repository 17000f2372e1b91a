<!-- @component Says how a game ended, beside the board so that the ending can be looked at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rememberFocus } from '~/kit/focus';
  import PanelHeader, { type PanelTone } from '~/kit/PanelHeader.svelte';

  interface Props {
    title: string;
    text?: string;
    tone?: PanelTone;
    /** What stands in place of a text. */
    summary?: Snippet;
    /** Buttons. The last leads on, and takes the focus. */
    children: Snippet;
    /** Takes room from the board for one more row of buttons. */
    isRoomy?: boolean;
    onclose: () => void;
  }

  const { title, text, tone, summary, children, isRoomy = false, onclose }: Props = $props();
  const headingId = $props.id();

  function takeFocus(footer: HTMLElement) {
    const returnFocus = rememberFocus();
    footer.querySelector<HTMLElement>(':scope > button:last-child')?.focus({ preventScroll: true });
    return returnFocus;
  }
</script>

<div class={['paper panel', { isRoomy }]} role="dialog" aria-labelledby={headingId}>
  <PanelHeader id={headingId} {title} {tone} {onclose} />
  {#if text}<p>{text}</p>{/if}
  {@render summary?.()}
  <footer class="row" {@attach takeFocus}>{@render children()}</footer>
</div>

<style>
  .panel {
    --panel-title: 1.7em;
    max-height: 45vh;
    margin-top: 12px;
    overflow: hidden auto;
    font-size: min(1rem, 5.5vmin);
    animation: arrive 180ms ease-out;
  }
  @media (orientation: portrait) {
    .isRoomy {
      max-height: 55vh;
    }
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
    .isRoomy {
      width: min(44vw, 21.5rem);
    }
  }
  @keyframes arrive {
    from {
      rotate: -2deg;
      scale: 0.92;
    }
  }
</style>
