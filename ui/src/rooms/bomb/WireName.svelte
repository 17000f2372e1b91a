<!-- @component A wire as a clue names it. A sample shows its pattern, so no colour has to be told apart. -->
<script lang="ts">
  import type { BombDrawnWire, BombName } from '~/bindings';
  import { t } from '~/messages';
  import { BEADS_A_THICKNESS } from './art/looks';
  import Strand from './art/Strand.svelte';
  import Terminal from './art/Terminal.svelte';
  import { thread } from './curve';

  interface Props {
    name: BombName;
    wire?: Pick<BombDrawnWire, 'colour' | 'pattern'>;
    /** Says which wire a terminal's is, as a hint must. */
    isTraced?: boolean;
  }

  const { name, wire, isTraced = false }: Props = $props();

  const THICKNESS = 10;
  const SAMPLE = thread(
    [0, 36].map((x) => ({ x, y: 0 })),
    THICKNESS / BEADS_A_THICKNESS,
  );
</script>

{#snippet sample(words: string)}
  {#if wire}
    <svg viewBox="0 -7 35 14" aria-hidden="true">
      <Strand {wire} beads={SAMPLE} thickness={THICKNESS} />
    </svg>{words}
  {/if}
{/snippet}

<b>
  {#if 'terminal' in name}
    {#if isTraced && wire}{@render sample(t.bomb.colour(wire))}{/if}<span class={{ unseen: isTraced }}>
      {t.bomb.terminal}
    </span><span class="unseen">{` ${name.terminal}`}</span><svg
      class="nut"
      viewBox="-21 -19 42 38"
      aria-hidden="true"
    >
      <Terminal number={name.terminal} />
    </svg>
  {:else}
    {@render sample('colour' in name ? t.bomb.colour(name) : t.bomb.pattern(name))}
  {/if}
</b>

<style>
  b {
    position: relative;
    white-space: nowrap;
  }
  svg {
    width: var(--sample, 2.1em);
    margin-right: 0.2em;
    border-radius: 0.25em;
    box-shadow: 0 0 0 1px var(--ink);
    vertical-align: -0.12em;
  }
  .nut {
    width: 1.8em;
    margin: -0.3em 0 -0.25em 0.15em;
    box-shadow: none;
    vertical-align: -0.2em;
  }
</style>
