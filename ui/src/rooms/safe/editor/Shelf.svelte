<!-- @component The room's clues. A tap reads one, and offers to take it away. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { SafeEdit, SafeRoomSketch } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { details, t } from '~/messages';
  import Sheet from '~/play/editor/Sheet.svelte';
  import { cue, cues } from '~/sound';
  import Thing from '../clues/Thing.svelte';
  import { clueText } from '../clues/words';

  const { room, edit }: { room: SafeRoomSketch; edit: (change: SafeEdit) => void } = $props();
  const words = t.safeEditor;

  let shown = $state<number>();
  const held = $derived(shown === undefined ? undefined : room.clues[shown]);

  function remove() {
    if (shown !== undefined) edit({ removeClue: shown });
    shown = undefined;
  }
</script>

<div class="shelf" role="group" aria-label={words.clues}>
  {#each room.clues as clue, index (index)}
    {const isUntrue = $derived(room.untrue.includes(index))}
    <button
      aria-label={details(clueText(clue), isUntrue && words.untrue)}
      onclick={() => (cue(cues.page), (shown = index))}
    >
      <Thing {clue} />
      {#if isUntrue}<span class="title">{words.untrue}</span>{/if}
    </button>
  {:else}
    <p>{words.noClues}</p>
  {/each}
</div>

{#if held}
  <Sheet title={t.safeClues.things[held.is]} onclose={() => (shown = undefined)}>
    <div class="held"><Thing clue={held} /></div>
    <p>{clueText(held)}</p>
    {#snippet actions()}<Button label={words.remove} icon={Trash} once onclick={remove} />{/snippet}
  </Sheet>
{/if}

<style>
  .shelf {
    display: flex;
    justify-content: center;
    height: 100%;
    background:
      linear-gradient(var(--ink) 2px, #7a4a2b 0) bottom / 100% 8px no-repeat,
      var(--halftone),
      repeating-linear-gradient(90deg, #4b2c38 0 14px, #40242f 0 28px);
  }
  button {
    position: relative;
    display: grid;
    flex: 0 1 30%;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 44px;
    padding: 4px 2px 7px;
    outline-offset: -3px;
  }
  button:focus-visible {
    outline-color: var(--paper-light);
  }
  span {
    position: absolute;
    top: 35%;
    left: 50%;
    padding: 1px 5px;
    border: 2px solid var(--ink);
    background: var(--red-dark);
    color: white;
    font-size: calc(var(--touch) * 0.32);
    rotate: -10deg;
    translate: -50%;
  }
  .held {
    height: 7rem;
  }
  p {
    align-self: center;
    font-weight: 700;
    text-align: center;
  }
</style>
