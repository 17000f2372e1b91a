<!-- @component A mark's head and shoulders. The head turns with the gaze and flushes with the mood. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PickpocketGaze, PickpocketMark } from '~/bindings';
  import Face from './Face.svelte';
  import { looks } from './looks';
  import type { Mood } from './mood';
  import { portraits } from './portraits';
  import Shapes from './Shapes.svelte';

  interface Props {
    mark: PickpocketMark;
    mood: Mood;
    gaze: PickpocketGaze;
    /** Drawn in place of the shoulders. */
    body?: Snippet;
  }

  const { mark, mood, gaze, body }: Props = $props();

  const flush: Record<Mood, number> = { carefree: 0, puzzled: 0, wary: 0.12, angry: 0.35, shouting: 0.55 };
  const turns: Record<PickpocketGaze, { features: number; tilt: number; size: number }> = {
    ahead: { features: 15, tilt: 3, size: 1 },
    turning: { features: 4, tilt: -3, size: 1.02 },
    looking: { features: -11, tilt: -10, size: 1.1 },
  };

  const portrait = $derived(portraits[mark]);
  const turn = $derived(turns[gaze]);
</script>

<svg
  viewBox="0 0 240 250"
  aria-hidden="true"
  stroke="var(--ink)"
  stroke-width="5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  {#if body}{@render body()}{:else}<path d={portrait.shoulders} fill={looks[mark].coat} />{/if}
  <Shapes of={portrait.dress} />

  <g class="eased head" style:transform="rotate({turn.tilt}deg) scale({turn.size})">
    <Shapes of={portrait.hair} />
    <path d="M76 116c-28-14-30 30 0 28zM164 116c28-14 30 30 0 28z" fill={portrait.shade} />
    <path d={portrait.head} fill={portrait.skin} />
    <path d="M76 80h88v16q-48-4-80 8-6 30 0 54-12-26-8-78z" fill={portrait.shade} stroke="none" />
    <path d={portrait.head} fill="var(--red)" fill-opacity={flush[mood]} />
    <Shapes of={portrait.hat} />
    <g class="eased" style:transform="translateX({turn.features}px)">
      <Face {portrait} {mood} {gaze} />
    </g>
  </g>

  {#if mood === 'carefree' && gaze === 'ahead'}
    <path d="M208 142v-26l20-6v26m-20-13l20-6" fill="none" stroke="var(--paper)" stroke-width="4" />
    <path d="M204 143h.1M224 137h.1" stroke="var(--paper)" stroke-width="11" />
  {:else if mood === 'angry' || mood === 'shouting'}
    <path
      d="M204 100q4 10 14 8M226 116q-10 2-8 14M208 134q-2-10-14-8M190 118q10-2 8-14"
      fill="none"
      stroke="#ff6a5a"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    height: 100%;
    width: 100%;
    overflow: visible;
  }

  .head {
    transform-origin: 120px 200px;
  }

  .eased {
    transition: transform 160ms ease-out;
  }
</style>
