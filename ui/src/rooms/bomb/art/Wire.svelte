<!-- @component A wire, whose ends spring apart once it is cut. -->
<script lang="ts">
  import { elasticOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { BombDrawnWire } from '~/bindings';
  import { settings } from '~/shell/settings.svelte';
  import { beside, pathThrough, sprung, type Bead } from '../curve';
  import Strand from './Strand.svelte';

  interface Props {
    wire: BombDrawnWire;
    beads: Bead[];
    thickness: number;
    /** The beads at which its sleeve starts, and at which it is cut. */
    sleeve?: number;
    cut?: number;
  }

  const { wire, beads, thickness, sleeve = Infinity, cut }: Props = $props();

  const SPRING_MS = 900;
  const isCut = $derived(cut !== undefined);
  const spring = Tween.of(() => Number(isCut), {
    duration: (_, to) => (settings.isCalm ? 0 : to * SPRING_MS),
    easing: elasticOut,
  });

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

<g class={['wire', { isCut }]} data-colour={wire.colour}>
  {#if cut === undefined}
    <Strand {wire} {beads} {thickness} {sleeve} />
  {:else}
    {const [upper, lower] = $derived(sprung(beads, cut, spring.current * thickness * 1.45))}
    {const strands = $derived(copper(upper.at(-1), 1) + copper(lower[0], -1))}
    <path d={strands} stroke="var(--ink)" stroke-width={thickness * 0.45} stroke-linecap="round" />
    <path d={strands} stroke="#ffb066" stroke-width={thickness * 0.2} stroke-linecap="round" />
    <Strand {wire} beads={upper} {thickness} {sleeve} />
    <Strand {wire} beads={lower} {thickness} sleeve={sleeve - cut} />
  {/if}
</g>

<style>
  /* A cut wire is no longer in the way, and looks it. */
  .isCut {
    opacity: 0.45;
    transition: opacity 400ms 700ms;
  }
</style>
