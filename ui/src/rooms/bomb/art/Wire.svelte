<!-- @component A wire, whose ends spring apart once it is cut. -->
<script lang="ts">
  import { elasticOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { BombDrawnWire } from '~/bindings';
  import { settings } from '~/state/settings.svelte';
  import { SPRINGY_BEADS, beside, pathThrough, sprung, type Bead } from '../curve';
  import { motifs } from './looks';
  import Strand from './Strand.svelte';

  interface Props {
    wire: BombDrawnWire;
    beads: Bead[];
    thickness: number;
    /** The beads at which its sleeve starts, and at which it is cut. */
    sleeve?: number;
    cut?: number;
    /** Steps back, while a hint is about other wires. */
    isFaded?: boolean;
  }

  const { wire, beads, thickness, sleeve = Infinity, cut, isFaded }: Props = $props();

  const SPRING_MS = 900;
  const isCut = $derived(cut !== undefined);
  const spring = Tween.of(() => Number(isCut), {
    duration: (_, to) => (settings.isCalm ? 0 : to * SPRING_MS),
    easing: elasticOut,
  });

  /** The bead at which the pattern starts afresh, so that a join there does not show. */
  function repeatAt(bead: number, round: (repeats: number) => number): number {
    const { every } = motifs[wire.pattern];
    return Math.max(round(bead / every) * every, 0);
  }

  function copper(tip: Bead | undefined, way: number): string {
    const fan = (spread: number) =>
      tip
        ? [
            beside(tip, spread * thickness * 0.2),
            beside(tip, spread * thickness * 0.5, way * thickness * 0.7),
          ]
        : [];
    return [-1, 0, 1].map((spread) => pathThrough(fan(spread))).join('');
  }
</script>

<g class={['wire', { isCut, isFaded }]} data-colour={wire.colour}>
  {#if cut === undefined}
    <Strand {wire} {beads} {thickness} {sleeve} />
  {:else}
    <!-- Only the beads between these two move, so only they are drawn again, and only when they move a pixel. -->
    {const top = $derived(repeatAt(cut - SPRINGY_BEADS, Math.floor))}
    {const bottom = $derived(cut + repeatAt(SPRINGY_BEADS, Math.ceil))}
    {const fling = $derived(Math.round(spring.current * thickness * 1.45))}
    {const upper = $derived(sprung(beads.slice(top, cut + 1), 'upper', fling))}
    {const lower = $derived(sprung(beads.slice(cut, bottom + 1), 'lower', fling))}
    {const strands = $derived(copper(upper.at(-1), 1) + copper(lower[0], -1))}
    <path d={strands} stroke="var(--ink)" stroke-width={thickness * 0.45} stroke-linecap="round" />
    <path d={strands} stroke="#ffb066" stroke-width={thickness * 0.2} stroke-linecap="round" />
    <Strand {wire} beads={beads.slice(0, top + 1)} {thickness} {sleeve} />
    <Strand {wire} beads={upper} {thickness} sleeve={sleeve - top} />
    <Strand {wire} beads={lower} {thickness} sleeve={sleeve - cut} />
    <Strand {wire} beads={beads.slice(bottom)} {thickness} sleeve={sleeve - bottom} />
  {/if}
</g>

<style>
  /* A cut wire is no longer in the way, and looks it. */
  .isCut {
    opacity: 0.45;
    transition: opacity 400ms 700ms;
  }
  .isFaded {
    opacity: 0.25;
    transition: none;
  }
</style>
