<!-- @component How far the build is from each star. It is also the key to the walls' patterns. -->
<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import type { ShadowGoals, ShadowView, Stars as StarSet } from '~/bindings';
  import Readout from '~/kit/Readout.svelte';
  import Stars from '~/kit/Stars.svelte';
  import { t } from '~/messages';
  import { CELL } from '../flat/paths';
  import Shades from '../flat/Shades.svelte';

  const { view, goals, stars }: { view: ShadowView; goals: ShadowGoals | null; stars: StarSet } = $props();
  const text = t.forgery.tally;
</script>

<div class="tally">
  <p role="status">
    {#each ['missing', 'stray'] as const as shade (shade)}
      <span>
        <svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">
          <Shades columns={1} rows={1} shadeAt={() => shade} />
        </svg>
        {text[shade]({ cells: view[shade] })}
      </span>
    {/each}
  </p>
  <div class="counts">
    <Readout label={t.forgery.blocks} icon={Box} value={view.blocks} />
    {#if goals}
      <p>
        <span>
          <Stars stars={[stars[1]]} size={15} />
          {text.fewest({ blocks: goals.fewest, isProven: goals.proven })}
        </span>
        <span><Stars stars={[stars[2]]} size={15} /> {text.most({ blocks: goals.most })}</span>
      </p>
    {/if}
  </div>
</div>

<style>
  /* The floor's corners are the only part of the room that never holds a target or a block. */
  .tally {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: end;
    justify-content: space-between;
    font-size: min(max(0.78rem, 2.3cqmin), 3.8cqw);
    font-weight: 700;
    line-height: 1.25;
    pointer-events: none;
  }
  .counts {
    display: grid;
    justify-items: end;
    gap: 3px;
  }
  p {
    display: grid;
    gap: 2px;
    padding: 0.35em 0.55em 0.25em;
    border: solid var(--ink);
    border-width: 3px 3px 0 0;
    background: var(--paper-light);
    color: var(--ink);
  }
  .counts p {
    border-width: 3px 0 0 3px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  svg {
    width: 1.15em;
    height: 1.15em;
    outline: 1.5px solid var(--ink);
  }
</style>
