<!-- @component How far the shadows are from a match, which is also the key to the walls' patterns. -->
<script lang="ts">
  import type { ShadowGoals, ShadowView } from '~/bindings';
  import { t } from '~/messages';
  import { CELL } from '../flat/paths';
  import Shades from '../flat/Shades.svelte';

  const { view, goals }: { view: ShadowView; goals: ShadowGoals | null } = $props();
  const text = t.forgery.tally;
</script>

<div class="tally">
  <p role="status">
    {#each ['missing', 'stray'] as const as shade (shade)}
      <span>
        <svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">
          <Shades columns={1} rows={1} shadeAt={() => shade} />
        </svg>
        {text[shade](view[shade])}
      </span>
    {/each}
  </p>
  {#if goals}
    <p><span>{text.fewest(goals.fewest, goals.proven)}</span> <span>{text.most(goals.most)}</span></p>
  {/if}
</div>

<style>
  .tally {
    position: absolute;
    inset: 0 0 auto;
    display: flex;
    align-items: start;
    justify-content: space-between;
    font-size: min(0.8rem, 18px);
    font-weight: 700;
    pointer-events: none;
  }
  p {
    display: grid;
    gap: 2px;
    padding: 4px 8px 5px;
    background: var(--ink);
    color: var(--paper);
    border-radius: 0 0 8px;
  }
  p + p {
    border-radius: 0 0 0 8px;
    color: var(--caption);
    text-align: end;
  }
  p:first-child span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  svg {
    width: 1.2em;
    height: 1.2em;
  }
</style>
