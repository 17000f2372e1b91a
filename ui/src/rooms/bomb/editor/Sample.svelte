<!-- @component A short length of wire, which fills a square. -->
<script lang="ts">
  import type { BombDrawnWire } from '~/bindings';
  import { BEADS_A_THICKNESS } from '../art/looks';
  import Strand from '../art/Strand.svelte';
  import { thread } from '../curve';

  const { wire }: { wire: Pick<BombDrawnWire, 'colour' | 'pattern'> } = $props();

  const THICKNESS = 12;
  const BEADS = thread(
    [
      { x: 2, y: 36 },
      { x: 38, y: 0 },
    ],
    THICKNESS / BEADS_A_THICKNESS,
  );
</script>

<svg viewBox="-4 -4 46 46" aria-hidden="true"><Strand {wire} beads={BEADS} thickness={THICKNESS} /></svg>

<style>
  svg {
    overflow: visible;
  }
</style>
