<!-- @component A decoy, drawn to fill a circle of radius 46 round the origin. Nothing about it is gold. -->
<script lang="ts">
  import type { PickpocketDecoyKind } from '~/bindings';
  import { disc, line, type Shape } from '../art/shapes';
  import Shapes from '../art/Shapes.svelte';

  const { kind }: { kind: PickpocketDecoyKind } = $props();

  const DRAWINGS: Record<PickpocketDecoyKind, Shape[]> = {
    spoon: [
      ['M-8 0L24-38q8-6 14 0t0 14L0 8z', '#aab4c8'],
      ['M2-2c12 14-2 34-18 40-12 4-26-10-22-22C-32 0-12-14 2-2z', '#ccd5e4'],
      line('M-26 20q2-12 14-16', 4, '#fff'),
    ],
    soap: [
      ['M-40 0q-2-12 10-15l48-11q12-2 16 8l7 26q2 12-9 16l-50 12q-12 2-16-8z', '#f0a9c0'],
      ['M-24 2q-1-5 4-6l34-8q5-1 6 4l3 12q1 5-4 6l-34 8q-5 1-6-4z', '#f9d3df', 2.5],
      [disc(-22, -26, 10) + disc(-2, -36, 6), '#e3f6fb', 3],
    ],
    shot: [
      ['M-10-20l-10-20q20 8 40 0L10-20C34-8 42 14 34 30q-34 18-68 0C-42 14-34-8-10-20z', '#8d8f7c'],
      line('M-13-20h26l12 8', 6),
      [disc(-13, 18, 8) + disc(13, 18, 8) + disc(0, 2, 8), '#3b3f58', 2.5],
    ],
  };
</script>

<g stroke="var(--ink)" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
  <Shapes of={DRAWINGS[kind]} />
</g>
