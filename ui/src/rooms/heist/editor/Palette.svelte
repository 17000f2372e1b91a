<script lang="ts">
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import Ink from '../art/Ink.svelte';
  import ToolIcon from './ToolIcon.svelte';
  import { TOOLS, type Tool } from './tools';

  let { value = $bindable() }: { value: Tool } = $props();

  function choose(tool: Tool) {
    cue(cues.press);
    value = tool;
  }
</script>

<div role="group" aria-label={t.heist.editor.palette}>
  {#each TOOLS as tool (tool)}
    {const { name } = $derived(t.heist.editor.tools[tool])}
    <button aria-label={name} title={name} aria-pressed={tool === value} onclick={() => choose(tool)}>
      <span><Ink><ToolIcon {tool} /></Ink></span>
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
    place-items: center;
    height: var(--touch);
    border: var(--outline);
    border-radius: 6px;
    background: var(--paper-dark);
  }
  [aria-pressed='true'] {
    background: var(--teal-light);
    box-shadow: 0 0 0 3px var(--paper-light);
    rotate: -4deg;
  }
  span {
    position: relative;
    width: 32px;
    height: 32px;
  }
  @media (max-width: 360px), (orientation: landscape) {
    div {
      grid-template-columns: repeat(5, minmax(44px, 1fr));
    }
  }
</style>
