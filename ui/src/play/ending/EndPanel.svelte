<!-- @component Says how a game ended, beside the board so that the ending can be looked at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rememberFocus } from '~/kit/focus';
  import PanelHeader, { type PanelTone } from '~/kit/PanelHeader.svelte';
  import Cameo from './Cameo.svelte';
  import type { Reaction } from './reaction.svelte';
  import { ignoreStrayPresses } from './stray-presses';

  interface Props {
    title: string;
    text?: string;
    tone?: PanelTone;
    reaction?: Reaction;
    /** What stands in place of a text. The panel then takes more room. */
    summary?: Snippet;
    /** Lies over all but the buttons. */
    cover?: Snippet;
    /** Buttons. The last leads on, and takes the focus. */
    children: Snippet;
    onclose: () => void;
  }

  const { title, text, tone, reaction, summary, cover, children, onclose }: Props = $props();
  const id = $props.id();

  function takeFocus(footer: HTMLElement) {
    const returnFocus = rememberFocus();
    footer.querySelector<HTMLElement>(':scope > button:last-child')?.focus({ preventScroll: true });
    return returnFocus;
  }
</script>

<div
  class={['paper panel', { isRoomy: summary }]}
  role="dialog"
  aria-labelledby="{id}-title"
  aria-describedby="{id}-account"
  {@attach ignoreStrayPresses}
>
  <div class="news">
    <PanelHeader id="{id}-title" {title} {tone} {onclose}>
      {#if reaction}<Cameo {reaction} />{/if}
    </PanelHeader>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div id="{id}-account" class="account" tabindex={text || summary ? 0 : undefined}>
      {#if text}<p>{text}</p>{/if}
      {@render summary?.()}
    </div>
    {@render cover?.()}
  </div>
  <footer class="row" {@attach takeFocus}>{@render children()}</footer>
</div>

<style>
  .panel {
    --panel-title: 1.7em;
    display: flex;
    flex-direction: column;
    max-height: 45vh;
    margin-top: 12px;
    overflow: hidden auto;
    font-size: min(1rem, 5.5vmin);
    animation: arrive 180ms ease-out;
  }
  .isRoomy {
    max-height: 52vh;
  }
  .news {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--touch);
    overflow: hidden;
  }
  .account {
    position: relative;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  p {
    padding: 8px 14px 0;
  }
  footer {
    flex: none;
    gap: 8px;
    padding: 8px 8px 11px 6px;
  }
  footer > :global(button) {
    font-size: min(1.25em, 5.5vmin);
  }
  @media (orientation: landscape) {
    .panel {
      align-self: center;
      width: min(36vw, 19rem);
      max-height: 100%;
      margin: 0 0 0 14px;
    }
    .isRoomy {
      width: min(46vw, 23rem);
    }
  }
  @keyframes arrive {
    from {
      rotate: -2deg;
      scale: 0.92;
    }
  }
</style>
