<!-- @component The note, with its lie marked. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { BombSketch } from '~/bindings';
  import { actOnce } from '~/kit/once';
  import { t } from '~/messages';
  import { cue } from '~/sound';
  import Clue from '../Clue.svelte';
  import { sounds } from '../sounds';

  const { sketch, onremove }: { sketch: BombSketch; onremove?: (line: number) => Promise<void> } = $props();
  const words = t.bombEditor;

  const { scene, lie } = $derived(sketch);

  function remove(event: Parameters<typeof actOnce>[0], line: number) {
    cue(sounds.pencil);
    void actOnce(event, () => onremove?.(line));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section aria-label={t.bomb.note} tabindex="0">
  <ol>
    {#each scene.clues as clue, line (line)}
      <li class={{ isLie: line === lie }}>
        <span class="title" aria-hidden="true">{line + 1}</span>
        <span class="line">
          <Clue {clue} wires={scene.namedWires[line]?.map((wire) => scene.wires[wire]) ?? []} />
          {#if line === lie}<em class="title">{words.lie}</em>{/if}
        </span>
        {#if onremove}
          <button
            aria-label={words.removeClue({ number: line + 1 })}
            onclick={(event) => remove(event, line)}
          >
            <X strokeWidth={2.6} aria-hidden="true" />
          </button>
        {/if}
      </li>
    {:else}
      <li>{words.blank}</li>
    {/each}
  </ol>
</section>

<style>
  section {
    --sample: 1.5em;
    z-index: 1;
    overflow: hidden auto;
    background: var(--paper-light);
    box-shadow: 0 0 0 3px var(--ink);
    color: var(--ink);
    font-size: 0.85rem;
    line-height: 1.25;
    outline-offset: -3px;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(19em, 40%)), 1fr));
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 44px;
    padding-left: 0.6em;
    box-shadow: 0 1.5px 0 #34446b40;
  }
  .line {
    flex: 1;
    min-width: 0;
  }
  .title {
    color: var(--red-dark);
    font-size: 1.2em;
  }
  em {
    display: inline-block;
    padding: 0 0.3em;
    border: 2px solid;
    font-style: normal;
    rotate: -6deg;
  }
  .isLie {
    background: #c8352b1f;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    color: var(--faded-ink);
    outline-offset: -3px;
  }
</style>
