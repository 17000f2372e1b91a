<!-- @component The tools. A tablet shows them all. A phone shows one shelf, and keeps the rest in a toolbox. -->
<script lang="ts">
  import Toolbox from '@lucide/svelte/icons/layout-grid';
  import { MediaQuery } from 'svelte/reactivity';
  import type { HeistLook } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import ToolButton from './ToolButton.svelte';
  import { HAND_TOOLS, SHELVES, type Shelf, type Tool } from './tools';

  let { value = $bindable(), look }: { value: Tool; look: HeistLook } = $props();
  const { palette, toolbox, shelves } = t.heist.editor;
  const isRoomy = new MediaQuery('(min-width: 760px) and (min-height: 760px)');

  let atHand = $state.raw<Shelf>(SHELVES[0]);
  let isOpen = $state(false);

  function choose(tool: Tool, shelf = atHand) {
    value = tool;
    atHand = shelf;
    isOpen = false;
  }
</script>

{#snippet buttons(tools: readonly Tool[], isNamed: boolean, shelf?: Shelf)}
  {#each tools as tool (tool)}
    <ToolButton {tool} {look} {isNamed} isChosen={tool === value} onclick={() => choose(tool, shelf)} />
  {/each}
{/snippet}

{#snippet allShelves(hasHeadings: boolean)}
  {#each SHELVES as shelf (shelf.name)}
    <div class="shelf" role="group" aria-label={shelves[shelf.name]}>
      {#if hasHeadings}<b aria-hidden="true">{shelves[shelf.name]}</b>{/if}
      {@render buttons(shelf.tools, true, shelf)}
    </div>
  {/each}
{/snippet}

{#if isRoomy.current}
  <div class="toolbox" role="group" aria-label={palette}>
    <div class="shelf hands">{@render buttons(HAND_TOOLS, true)}</div>
    {@render allShelves(false)}
  </div>
{:else}
  <div class="strip" role="group" aria-label={palette}>
    <Button label={toolbox} icon={Toolbox} tone="gold" compact onclick={() => (isOpen = true)} />
    {@render buttons([...atHand.tools, ...HAND_TOOLS], false)}
  </div>
{/if}

{#if isOpen}
  <Dialog title={toolbox} wide onclose={() => (isOpen = false)}>
    <div class="toolbox">{@render allShelves(true)}</div>
  </Dialog>
{/if}

<style>
  .toolbox {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 210px), 1fr));
    gap: 8px 10px;
  }
  .shelf {
    display: grid;
    grid-template-columns: repeat(4, minmax(44px, 1fr));
    gap: 2px 3px;
  }
  .hands {
    grid-template-columns: 1fr 1fr;
  }
  b {
    grid-column: 1 / -1;
    line-height: 1.2;
  }
  /* It scrolls only on a phone narrower than 360 pixels. */
  .strip {
    display: grid;
    grid-template-columns: repeat(7, minmax(44px, 1fr));
    gap: 3px;
    margin: -5px -4px;
    padding: 5px 4px;
    overflow: auto hidden;
  }
  .strip > :global(button) {
    min-width: 44px;
  }
  @media (orientation: landscape) {
    .strip {
      grid-template-columns: repeat(5, 1fr);
      gap: 5px;
    }
    .strip > :global(:first-child) {
      grid-row: span 2;
    }
    .strip > :global(:nth-last-child(-n + 2)) {
      grid-column: span 2;
    }
  }
</style>
