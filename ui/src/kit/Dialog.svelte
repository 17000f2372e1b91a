<!-- @component A modal panel, open for as long as it is rendered. Back, Escape and a tap outside call `onclose`. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { endGestures } from '~/gestures';
  import { navigation } from '~/state/navigation.svelte';
  import { rememberFocus } from './focus';
  import NoticeBar from './NoticeBar.svelte';
  import { dialogs } from './notices.svelte';
  import PanelHeader, { type PanelTone } from './PanelHeader.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children?: Snippet;
    /** Buttons that stay in view under the content. One with `autofocus` takes the focus. */
    actions?: Snippet;
    tone?: PanelTone;
    wide?: boolean;
    /** Sits at the edge and leaves the board in view. A tap outside then does nothing. */
    aside?: boolean;
  }

  const { title, onclose, children, actions, tone, wide = false, aside = false }: Props = $props();
  const headingId = $props.id();
  const self = Symbol();
  // The tap that opened the dialog may end on its backdrop.
  let wasPressedOutside = false;

  function open(dialog: HTMLDialogElement) {
    const returnFocus = rememberFocus();
    untrack(endGestures);
    dialog.showModal();
    const removals = [dialogs.push(self), navigation.onBack(() => onclose())];
    return () => {
      for (const remove of removals) remove();
      returnFocus();
    };
  }
</script>

<dialog
  {@attach open}
  class={{ aside }}
  aria-labelledby={headingId}
  oncancel={(event) => event.preventDefault()}
  onpointerdown={(event) => (wasPressedOutside = event.target === event.currentTarget)}
  onclick={() => wasPressedOutside && !aside && onclose()}
  onkeydown={() => (wasPressedOutside = false)}
>
  <div class={['paper sheet', { wide }]}>
    <PanelHeader id={headingId} {title} {tone} {onclose} />
    {#if children}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="content" tabindex="0">{@render children()}</div>
    {/if}
    {#if actions}<footer class="row">{@render actions()}</footer>{/if}
  </div>
  {#if dialogs.top === self}<NoticeBar />{/if}
</dialog>

<style>
  dialog {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    max-width: none;
    height: calc(100vh - var(--docked-notice, 0px));
    max-height: none;
    margin: 0;
    padding: var(--inset-top) calc(var(--inset-right) + 4px) calc(var(--inset-bottom) + 4px) var(--inset-left);
    overflow: hidden;
    border: 0;
    background: none;
  }
  dialog::backdrop {
    background: #15131ab8;
  }
  .aside {
    align-items: end;
  }
  .aside::backdrop {
    background: none;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: min(100%, 28rem);
    max-height: 100%;
    animation: land 180ms ease-out;
  }
  .wide {
    width: min(100%, 46rem);
  }
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 14px 16px;
    overflow: hidden auto;
    outline-offset: -5px;
  }
  /* Content that scrolls would squeeze a button to its least height, whatever its label needs. */
  .content > :global(button) {
    height: max-content;
  }
  footer {
    padding: 10px 14px 14px;
  }
  /* Large text needs the room more than the board does. */
  @media (orientation: portrait) {
    .aside .sheet {
      max-height: min(100%, max(52%, 20rem));
    }
  }
  @media (orientation: landscape) {
    .aside {
      justify-content: end;
    }
    .aside .sheet:not(.wide) {
      width: min(45%, 24rem);
    }
  }
  @keyframes land {
    from {
      translate: 0 24px;
      rotate: -2deg;
    }
  }
</style>
