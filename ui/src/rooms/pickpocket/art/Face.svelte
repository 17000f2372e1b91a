<!-- @component The eyes, brows, nose and mouth, which show the mood and where the mark is looking. -->
<script lang="ts">
  import type { PickpocketGaze } from '~/bindings';
  import type { Mood } from './mood';
  import type { Portrait } from './portraits';
  import Shapes from './Shapes.svelte';

  const { portrait, mood, gaze }: { portrait: Portrait; mood: Mood; gaze: PickpocketGaze } = $props();

  /** For each eye: how far the lid has dropped, and the brow's height and inward slope. */
  const eyes: Record<Mood, { lid: number; lift: [number, number]; slope: [number, number] }> = {
    carefree: { lid: 11, lift: [4, 4], slope: [-8, -8] },
    puzzled: { lid: 4, lift: [9, -3], slope: [-14, 8] },
    wary: { lid: 12, lift: [-4, -4], slope: [14, 14] },
    angry: { lid: 8, lift: [-5, -5], slope: [27, 27] },
    shouting: { lid: 0, lift: [1, 1], slope: [30, 30] },
  };
  const pupils: Record<PickpocketGaze, string> = {
    ahead: '6px, 3px',
    turning: '-7px, 2px',
    looking: '-2px, 5px',
  };

  const eye = $derived(eyes[mood]);
  const lid = $derived(gaze === 'ahead' ? eye.lid : Math.min(eye.lid, 3));
  const half = $derived(Math.sqrt(14 ** 2 - (14 - lid) ** 2));
</script>

{#each [1, -1] as side, index (side)}
  <g transform="translate({120 - side * 21} 122)">
    <ellipse rx="14" ry="14" fill="#fff" stroke-width="3.5" />
    <circle
      class="eased"
      r={mood === 'shouting' ? 3 : 5.5}
      fill="var(--ink)"
      stroke="none"
      style:transform="translate({pupils[gaze]})"
    />
    {#if lid > 3}
      <path d="M{-half} {lid - 14}A14 14 0 01{half} {lid - 14}z" fill={portrait.shade} stroke-width="3.5" />
    {/if}
    <path
      class="eased"
      d={portrait.hasLashes ? 'M-17 2q15-11 33-1-17-4-33 1z' : 'M-18 3q2-10 17-9t18 5v6q-16-5-35-2z'}
      fill={portrait.brows}
      stroke-width="3.5"
      style:transform="scaleX({side}) translateY({-18 - (eye.lift[index] ?? 0)}px) rotate({eye.slope[
        index
      ]}deg)"
    />
    {#if portrait.hasLashes}
      <path d="M-13-5l-8-5M-14 1l-8-2" transform="scale({side} 1)" stroke-width="3" />
    {/if}
  </g>
{/each}

<g transform="translate(122 174)" stroke-width="4">
  {#if mood === 'carefree'}
    <ellipse cx="6" rx="6" ry="7" fill="#4a1420" stroke={portrait.hasLashes ? '#8e1f4b' : undefined} />
  {:else if mood === 'puzzled'}
    <path d="M-13 2q7-6 13-1t14-4" fill="none" />
  {:else if mood === 'wary'}
    <path d="M-17 6q16-13 33 0M-5 10h10" fill="none" />
  {:else if mood === 'angry'}
    <path d="M-22 9q0-17 21-16t21 16q-21-4-42 0z" fill="#fff" />
    <path d="M-10-5V7M-1-7V6M9-5V7" stroke-width="2" />
  {:else}
    <path d="M-24 24q-3-36 23-36t23 36q-23 9-46 0z" fill="#4a1420" />
    <path d="M-13 25q12-17 25 0z" fill="#e4707a" stroke="none" />
    <path d="M-14-5q13-8 26 0v5h-26z" fill="#fff" stroke="none" />
  {/if}
</g>

<Shapes of={portrait.features} />
<path d={portrait.nose} fill={portrait.shade} stroke-width="3.5" />

<style>
  .eased {
    transition: transform 140ms;
  }
</style>
