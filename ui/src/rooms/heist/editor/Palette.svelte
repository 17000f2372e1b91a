<script lang="ts">
  import type { HeistLook } from '~/bindings';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import Ink from '../art/Ink.svelte';
  import ToolIcon from './ToolIcon.svelte';
  import { TOOLS, type Tool } from './tools';

  let { value = $bindable(), look }: { value: Tool; look: HeistLook } = $props();

  function choose(tool: Tool) {
    cue(cues.press);
    value = tool;
  }
</script>

<div role="group" aria-label={t.heist.editor.palette}>
  {#each TOOLS as tool (tool)}
    {const { name } = $derived(t.heist.editor.tools[tool])}
    <button aria-label={name} title={name} aria-pressed={tool === value} onclick={() => choose(tool)}>
      <span><Ink><ToolIcon {tool} {look} /></Ink></span>
      <small class="title">{name}</small>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(44px, 1fr));
    gap: 5px;
  }
  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: var(--touch);
    border: var(--outline);
    border-radius: 6px;
    background: var(--paper-dark);
    color: var(--ink);
  }
  [aria-pressed='true'] {
    background: var(--teal-light);
    box-shadow: 0 0 0 3px var(--paper-light);
    rotate: -4deg;
  }
  span {
    position: relative;
    width: calc(var(--touch) * 2 / 3);
    aspect-ratio: 1;
  }
  small {
    display: none;
  }
  @media (orientation: landscape) {
    div {
      grid-template-columns: repeat(5, minmax(44px, 1fr));
    }
  }
  /* A small phone needs its height for the map. Half a tool shows that the row scrolls. */
  @media (orientation: portrait) and (max-height: 700px), (max-width: 360px) {
    div {
      grid-template-columns: none;
      grid-auto-columns: calc(100% / 5.5 - 4px);
      grid-auto-flow: column;
      gap: 4px;
      margin-block: -5px;
      padding: 5px 2px 5px 5px;
      overflow: auto hidden;
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    button {
      gap: 4px;
      padding-block: 8px 4px;
    }
    small {
      display: block;
      font-size: calc(var(--touch) * 0.26);
    }
  }
  @media (orientation: landscape) and (min-width: 700px) and (min-height: 700px) {
    div {
      grid-template-columns: repeat(4, 1fr);
      gap: 8px;
    }
  }
</style>
