<!-- @component One line of the note, with its wires drawn and not only written. -->
<script lang="ts">
  import type { BombClue, BombDrawnWire } from '~/bindings';
  import { t } from '~/messages';
  import { gap, splitAtGaps } from './gaps';
  import WireName from './WireName.svelte';

  interface Props {
    clue: BombClue;
    /** The wire that each of its names points to, its condition's last. */
    wires: (Pick<BombDrawnWire, 'colour' | 'pattern'> | undefined)[];
    /** Says which wire each terminal's is. */
    isTraced?: boolean;
  }

  const { clue, wires, isTraced }: Props = $props();

  const names = $derived([...clue.wires, ...(clue.condition ?? [])]);
  const text = $derived.by(() => {
    const gaps = { a: gap(0), b: gap(1), c: gap(2), x: gap(names.length - 2), y: gap(names.length - 1) };
    return clue.condition ? t.bomb.conditionals[clue.rule](gaps) : t.bomb.clues[clue.rule](gaps);
  });
</script>

{#each splitAtGaps(text) as part, place (place)}
  {#if typeof part === 'string'}{part}{:else if names[part]}<WireName
      name={names[part]}
      wire={wires[part]}
      {isTraced}
    />{/if}
{/each}
