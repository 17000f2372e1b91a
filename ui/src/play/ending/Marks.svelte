<!-- @component The comic marks of a mood, round a portrait of 100 by 100. They suit any face, since they touch none. -->
<script lang="ts">
  import type { Mood } from './reaction.svelte';

  const { mood }: { mood: Mood } = $props();

  const SPARKLE = 'M0-11Q2-2 11 0 2 2 0 11-2 2-11 0-2-2 0-11z';
  const NOTE = 'M1 5v-16q9 1 9 9-3-4-6-4V6a5 4.5 0 1 1-3-4z';
  const DROP = 'M0 10-5-2a5.4 5.4 0 1 1 10 0z';
  const BOLT = 'M-2-11h9L2-3h6L-5 12l3-10h-6z';
  const MARKS: Record<Mood, { shape: string; fill: string }> = {
    proud: { shape: SPARKLE, fill: 'white' },
    glad: { shape: NOTE, fill: 'var(--paper-light)' },
    relieved: { shape: DROP, fill: '#a9e4f5' },
    sore: { shape: BOLT, fill: 'var(--caption)' },
  };
  const PLACES = [
    'translate(88 20) rotate(30) scale(1.15)',
    'translate(12 26) rotate(-35)',
    'translate(94 47) rotate(55) scale(0.75)',
  ];
  const { shape, fill } = $derived(MARKS[mood]);
</script>

<g {fill} stroke="var(--ink)" stroke-width="2" stroke-linejoin="round" data-reaction={mood}>
  {#each PLACES as transform, turn (transform)}
    <g {transform}><path d={shape} style:--turn={turn} /></g>
  {/each}
</g>

<style>
  path {
    animation: pop 300ms calc(var(--reacts-at, 0s) + var(--turn) * 110ms) cubic-bezier(0.2, 2, 0.5, 1)
      backwards;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
