<!-- @component The true clues that could be left about a wheel. -->
<script lang="ts">
  import type { SafeClue } from '~/bindings';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';
  import Thing from '../clues/Thing.svelte';
  import { clueText } from '../clues/words';

  interface Props {
    wheel: number;
    offers: SafeClue[];
    onpick: (clue: SafeClue) => void;
    onclose: () => void;
  }

  const { wheel, offers, onpick, onclose }: Props = $props();

  function pick(clue: SafeClue) {
    cue(cues.page);
    onpick(clue);
    onclose();
  }
</script>

<Dialog title={t.safeEditor.offers({ wheel: wheel + 1 })} wide {onclose}>
  <div>
    {#each offers as clue, index (index)}
      <button class="paper" onclick={() => pick(clue)}><span><Thing {clue} /></span>{clueText(clue)}</button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8rem), 1fr));
    gap: 12px;
  }
  button {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 4px;
    padding: 0 5px 4px;
    background: var(--paper-light);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.15;
  }
  span {
    margin: 0 -5px;
    padding: 6px;
    border-bottom: var(--outline);
    background: var(--halftone), #4b2c38;
  }
</style>
