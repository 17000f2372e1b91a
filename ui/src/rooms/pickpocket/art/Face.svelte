<!-- @component The eyes, brows, nose and mouth, which show the mood and where the mark is looking. -->
<script lang="ts">
  import type { PickpocketGaze, PickpocketMark } from '~/bindings';
  import { looks, type Mood } from './looks';

  const { mark, mood, gaze }: { mark: PickpocketMark; mood: Mood; gaze: PickpocketGaze } = $props();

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

  const look = $derived(looks[mark]);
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
      <path d="M{-half} {lid - 14}A14 14 0 01{half} {lid - 14}z" fill={look.shade} stroke-width="3.5" />
    {/if}
    <path
      class="eased"
      d={mark === 'duchess' ? 'M-17 2q15-11 33-1-17-4-33 1z' : 'M-18 3q2-10 17-9t18 5v6q-16-5-35-2z'}
      fill={look.hair}
      stroke-width="3.5"
      style:transform="scaleX({side}) translateY({-18 - (eye.lift[index] ?? 0)}px) rotate({eye.slope[
        index
      ]}deg)"
    />
    {#if mark === 'duchess'}
      <path d="M-13-5l-8-5M-14 1l-8-2" transform="scale({side} 1)" stroke-width="3" />
    {/if}
  </g>
{/each}

<g transform="translate(122 {mark === 'duchess' ? 167 : 174})" stroke-width="4">
  {#if mood === 'carefree'}
    <ellipse cx="6" rx="6" ry="7" fill="#4a1420" stroke={mark === 'duchess' ? '#8e1f4b' : undefined} />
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

{#if mark === 'banker'}
  <path
    d="M123 149c-14-8-24 12-40 4-3-2-5-5-5-8-6 20 26 27 45 14 19 13 48 6 42-14 0 3-2 6-5 8-14 8-23-12-37-4z"
    fill={look.hair}
    stroke-width="3.5"
  />
  <circle cx="141" cy="122" r="19" fill="#ffffff30" stroke-width="7" />
  <circle cx="141" cy="122" r="19" fill="none" stroke="var(--gold)" stroke-width="3" />
  <path d="M159 130q16 40 2 78" fill="none" stroke="var(--gold)" stroke-width="3" stroke-dasharray="1 5" />
{:else if mark === 'captain'}
  <path d="M123 149q-28-4-36 18 24 2 36-7 12 9 34 7-8-22-34-18z" fill={look.hair} stroke-width="3.5" />
  <path d="M138 174q14 16 32 8v-20h22v20q-2 16-22 13-22 2-35-17z" fill="#5c3320" stroke-width="3.5" />
  <path d="M182 152q-9-9 0-16t1-16" fill="none" stroke="var(--paper)" stroke-width="4" />
{:else if mark === 'inspector'}
  <path d="M101 163q10-11 21-7 11-4 22 7-12-1-22-2-10 1-21 2z" fill={look.hair} stroke-width="3" />
  <path d="M88 141q9 5 19 1M135 142q10 4 19-1" fill="none" stroke-width="2" />
{:else}
  <circle cx="148" cy="156" r="2.5" fill="var(--ink)" stroke="none" />
  <ellipse cx="92" cy="150" rx="11" ry="7" fill="#d0566a" opacity="0.5" stroke="none" />
{/if}
<path
  d={mark === 'duchess' || mark === 'inspector'
    ? 'M121 122l19 23q-6 7-20 5'
    : 'M119 130c18-6 27 20 7 22q-9 1-13-5'}
  fill={look.shade}
  stroke-width="3.5"
/>

<style>
  .eased {
    transition: transform 140ms;
  }
</style>
