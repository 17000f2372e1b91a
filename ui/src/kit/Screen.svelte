<!-- @component A whole screen: Back, a title and a few controls above the content. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import type { Snippet } from 'svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import Button from './Button.svelte';
  import Help, { type HelpStep } from './Help.svelte';

  interface Props {
    title: string;
    children: Snippet;
    /** Shown at the right of the title. */
    tools?: Snippet;
    /** Adds a button that opens these as a help page. */
    help?: HelpStep[];
    /** Lets the content be longer than the screen. Without it, the content fills the screen. */
    scrolls?: boolean;
    /** What the arrow does, if not the same as Escape. */
    onback?: () => void;
    /** Gives the title a line of its own on any phone. */
    isCrowded?: boolean;
  }

  const {
    title,
    children,
    tools,
    help,
    scrolls = false,
    onback = () => navigation.back(),
    isCrowded = false,
  }: Props = $props();
  let showsHelp = $state(false);
</script>

<div class="screen">
  <div class={['bar', { isCrowded }]}>
    <header>
      <Button label={t.shell.back} icon={ArrowLeft} compact onclick={onback} />
      <h1 class="inked" tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
        {title}
      </h1>
      {@render tools?.()}
      {#if help}<Button
          label={t.shell.help}
          icon={CircleHelp}
          compact
          onclick={() => (showsHelp = true)}
        />{/if}
    </header>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main class={{ scrolls }} tabindex={scrolls ? 0 : undefined}>{@render children()}</main>
</div>

{#if help && showsHelp}<Help steps={help} onclose={() => (showsHelp = false)} />{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .bar {
    container-type: inline-size;
  }
  /* The query below measures in this size. */
  .isCrowded {
    font-size: 1.6rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: var(--inset-top) calc(var(--inset-right) + 3px) 9px var(--inset-left);
  }
  h1 {
    display: -webkit-box;
    flex: 1;
    min-width: 0;
    padding: 2px 4px 0;
    overflow: hidden;
    color: var(--paper-light);
    font-size: min(clamp(1rem, 5.8vmin, 2.3rem), 9vmin);
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  /* Large text leaves no room beside the tools, so the title takes a line of its own. */
  @container (width < 18em) {
    header {
      flex-wrap: wrap;
      justify-content: end;
      row-gap: 6px;
    }
    header > :global(:first-child) {
      margin-right: auto;
    }
    h1:nth-last-child(n + 3) {
      flex-basis: 100%;
      order: 1;
    }
  }
  main {
    position: relative;
    padding: 0 calc(var(--inset-right) + 3px) calc(var(--inset-bottom) + 3px) var(--inset-left);
  }
  .scrolls {
    padding-top: 4px;
    outline-offset: -3px;
    overflow: hidden auto;
  }
</style>
