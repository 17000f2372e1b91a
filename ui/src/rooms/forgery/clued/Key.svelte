<!-- @component The key to the clues: the three kinds of count, or how lights mix. -->
<script lang="ts">
  import type { ShadowClue } from '~/bindings';
  import { t } from '~/messages';
  import { nameMix } from './describe';
  import Glyph from './Glyph.svelte';
  import { clueGlyph } from './glyphs';
  import { tintsIn } from './sheet.svelte';

  const MIXES = [3, 5, 6, 7];

  const { isGlass }: { isGlass: boolean } = $props();
  const text = t.clued.key;
</script>

{#snippet sample(clue: ShadowClue)}
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <Glyph glyph={clueGlyph({ clue, state: 'open' }, 'wall')} />
  </svg>
{/snippet}

<p>
  {#if isGlass}
    {#each MIXES as mix (mix)}
      <span role="img" aria-label={text.mix({ colours: nameMix(mix), mix })}>
        {#each tintsIn(mix) as { bit } (bit)}{@render sample({ is: 'light', colours: bit })}{/each}
        ={@render sample({ is: 'light', colours: mix })}
      </span>
    {/each}
  {:else}
    <span>{@render sample({ is: 'count', blocks: 3, split: false })} {text.whole}</span>
    <span>{@render sample({ is: 'count', blocks: 3, split: true })} {text.split}</span>
    <span>{@render sample({ is: 'shadow' })} {text.shadow}</span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    grid-area: key;
    justify-content: space-evenly;
    gap: 0 4px;
    padding: 2px 0;
    background: var(--paper-dark);
    color: var(--ink);
    font-size: min(0.8rem, var(--touch) / 3.8);
    font-weight: 700;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  [role='img'] {
    gap: 1px;
  }
  svg {
    width: 1.45em;
    height: 1.45em;
  }
</style>
