<!-- @component The things on the shelves, and the one that is held under the lamp. -->
<script lang="ts">
  import type { SafeClue } from '~/bindings';
  import GhostFinger from '~/kit/GhostFinger.svelte';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import Thing from './Thing.svelte';
  import { clueText } from './words';

  interface Props {
    clues: SafeClue[];
    shown: number | undefined;
    /** The clues that a hint refers to. */
    marked: number[];
    hasGhost: boolean;
  }

  let { clues, shown = $bindable(), marked, hasGhost }: Props = $props();

  const held = $derived(shown === undefined ? undefined : clues[shown]);

  function look(index: number) {
    cue(cues.page);
    shown = index;
  }
</script>

<div class="office" style:--columns={Math.ceil(clues.length / 2)}>
  <div class="shelves">
    {#each clues as clue, index (index)}
      {const thing = $derived(t.safeClues.things[clue.is])}
      {const isMarked = $derived(marked.includes(index))}
      <button
        type="button"
        class={{ isMarked }}
        aria-label={isMarked ? t.safeClues.marked({ thing }) : thing}
        aria-pressed={index === shown}
        onclick={() => look(index)}
      >
        <Thing {clue} />
        {#if isMarked && hasGhost}<span class="ghost"><GhostFinger path={[{ x: 30, y: 24 }]} /></span>{/if}
      </button>
    {/each}
  </div>
  <div class="desk" aria-live="polite">
    {#if held}
      {#key shown}
        <div class="held"><Thing clue={held} /></div>
      {/key}
      <p>{clueText(held)}</p>
    {/if}
  </div>
</div>

<style>
  .office {
    --wood: #7a4a2b;
    display: grid;
    grid-template: minmax(0, 1fr) / max(38%, var(--columns) * 46px) minmax(0, 1fr);
    height: 100%;
    background: var(--halftone), repeating-linear-gradient(90deg, #4b2c38 0 14px, #40242f 0 28px);
  }
  .shelves {
    --shelf: linear-gradient(var(--ink) 2px, var(--wood) 0 7px, var(--ink) 0);
    z-index: 1;
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    border-right: var(--outline);
    background:
      var(--shelf) 0 calc(50% - 4.5px) / 100% 9px no-repeat,
      var(--shelf) bottom / 100% 9px no-repeat;
  }
  button {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 44px;
    min-height: 44px;
    padding: 4px 1px 8px;
    outline-offset: -3px;
  }
  button:focus-visible {
    outline-color: var(--paper-light);
  }
  [aria-pressed='true'] {
    background: conic-gradient(at 50% -40%, #0000 160deg, #f8dc7259 0 200deg, #0000 0) top / 100%
      calc(100% - 9px) no-repeat;
  }
  .isMarked::after {
    position: absolute;
    inset: 3px;
    border: 3px dashed var(--caption);
    border-radius: 12px;
    content: '';
  }
  .ghost {
    position: absolute;
    z-index: 1;
    inset: 0 auto auto 0;
    width: 110px;
    height: 110px;
    pointer-events: none;
  }
  /* A lamp's cone on a desk. */
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 5px 5px 4px;
    background:
      conic-gradient(at 50% -45%, #0000 146deg, #f8dc7247 0 214deg, #0000 0),
      linear-gradient(var(--ink) 3px, var(--wood) 0) bottom / 100% 30% no-repeat;
  }
  .held {
    animation: lift 160ms ease-out;
  }
  p {
    justify-self: center;
    padding: 0.1em 0.5em;
    border: 2px solid var(--ink);
    background: var(--paper-light);
    color: var(--ink);
    font-size: clamp(13px, 8cqmin, 1.1rem);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    text-wrap: balance;
  }
  @container surroundings (aspect-ratio < 1.5) {
    .office {
      grid-template: max(22%, 60px) minmax(0, 1fr) / minmax(0, 1fr);
    }
    .shelves {
      grid-template: minmax(0, 1fr) / none;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      border-right: 0;
      background: var(--shelf) bottom / 100% 9px no-repeat;
    }
    .desk {
      padding-bottom: 4cqh;
    }
  }
  @keyframes lift {
    from {
      scale: 0.6;
      rotate: -8deg;
    }
  }
</style>
