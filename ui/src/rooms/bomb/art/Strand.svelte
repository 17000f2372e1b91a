<!-- @component One unbroken length of wire, with its hard shadow. -->
<script lang="ts">
  import type { BombDrawnWire } from '~/bindings';
  import { pathThrough, type Bead } from '../curve';
  import { motifs, paints, printed } from './looks';

  interface Props {
    wire: Pick<BombDrawnWire, 'colour' | 'pattern'>;
    beads: Bead[];
    thickness: number;
    /** The bead from which a sleeve hides it. */
    sleeve?: number;
  }

  const { wire, beads, thickness, sleeve = Infinity }: Props = $props();

  const paint = $derived(paints[wire.colour]);
  const motif = $derived(motifs[wire.pattern]);
  const whole = $derived(pathThrough(beads));
  const sleeved = $derived(beads.slice(Math.max(sleeve, 0)));
  const bare = $derived(beads.slice(0, Math.max(sleeve + 1, 0)));
</script>

<g fill="none" stroke="var(--ink)" stroke-linejoin="round">
  <path
    d={whole}
    stroke-width={thickness * 1.3}
    stroke-opacity="0.5"
    transform="translate({thickness * 0.36} {thickness * 0.42})"
  />
  <path d={whole} stroke-width={thickness * 1.38} />
  <path class="coat" d={whole} stroke={paint.coat} stroke-width={thickness} />
  <path
    d={printed(bare, wire.pattern, thickness)}
    stroke={paint.print}
    stroke-width={motif.width * thickness}
    stroke-linecap={motif.isRound ? 'round' : 'butt'}
  />
  {#if sleeved.length > 1}
    {const path = $derived(pathThrough(sleeved))}
    <path d={path} stroke="#9aa3b5" stroke-width={thickness * 1.04} />
    <path d={path} stroke="#d5dae4" stroke-width={thickness * 0.24} transform="translate(-1.5 -1.5)" />
    {#if sleeve >= 0}
      {const collar = $derived(pathThrough(sleeved.slice(0, 2)))}
      <path d={collar} stroke-width={thickness * 1.6} />
    {/if}
  {/if}
</g>
