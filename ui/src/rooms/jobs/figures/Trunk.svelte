<!-- @component A figure's clothes from the neck down, upright, with the hip at the origin. -->
<script lang="ts">
  import type { Outfit } from './outfits';

  const { outfit }: { outfit: Outfit } = $props();
  const { cut, cloth, trim, legs } = $derived(outfit);

  const CHEST = 'M-13-60q-11 3-11 16l4 44q20 8 41 0l3-44q0-13-11-16z';
  const WHITE = 'var(--paper-light)';
</script>

{#if cut === 'stripes'}
  <path d="M-20-4h41l-1 13q-20 6-39 0z" fill={legs} />
  <path d={CHEST} fill={cloth} />
  <path
    d="M-23-42q23 8 46 0M-22-30q22 8 45 0M-21-18q21 8 43 0M-20-6q20 8 41 0"
    stroke-width="5.5"
    stroke-linecap="butt"
  />
  <path d="M-14-59q-14-9-29-4l7 6-8 8q18 2 30-6z" fill={trim} />
  <path d="M-17-64h35q3 17-15 19-22-2-20-19z" fill={trim} />
{:else if cut === 'smock'}
  <path d="M-13-60q-11 3-11 16l5 26q-9 18-12 44 31 10 62 0-2-26-11-44l4-26q0-13-11-16z" fill={cloth} />
  <path d="M-8-42h23l1 24q7 16 8 38-19 6-39 1 0-22 6-39z" fill={trim} stroke-width="2" />
  <path d="M-8-42l-4-15m27 15 1-14M-19-18q20 5 39 0" stroke-width="2" />
  <path d="M1-2l-2-11M9-2l3-12" stroke="#6f4a2f" stroke-width="3" />
  <path d="M-4-3h18v9q-9 7-18 0z" fill="var(--paper-dark)" stroke-width="1.8" />
  <path d="M-1-14h.1M8-32h.1" stroke="var(--red)" stroke-width="5" />
  <path d="M12-15h.1M-8 14h.1M1-27h.1" stroke="var(--teal)" stroke-width="4.5" />
{:else if cut === 'tails'}
  <path d="M-20-6h41l-1 15q-20 6-39 0z" fill={legs} />
  <path d="M-13-60q-11 3-11 16l3 36q-9 22-13 46Q-10 30-1-4h10l12 2 3-42q0-13-11-16z" fill={cloth} />
  <path d="M-9-58h25L12-8l-7 5-7-5z" fill={WHITE} stroke-width="2" />
  <path d="M-4-22h17v14L5-2l-8-6z" fill={trim} stroke-width="2" />
  <path d="M-10-58l-6 14 6 2-3 6 10 14M17-57l5 13-5 2 2 6-6 14" stroke-width="1.8" />
  <path d="M4-45l-9-5v11zl9-5v11z" fill="var(--ink)" stroke-width="1.5" />
  <path d="M4-34h.1M4-28h.1" />
{:else if cut === 'trench'}
  <path d="M-13-60q-11 3-11 16l4 30q-7 20-9 44 29 9 58 0-2-24-8-44l3-30q0-13-11-16z" fill={cloth} />
  <path d="M-7-58h21L4-32z" fill={WHITE} stroke-width="2" />
  <path d="M2-49h5l1 12-4 6-3-6z" fill="var(--ink)" stroke-width="1" />
  <path d="M-15-66l-5 18 8 2-3 6L5-26zM19-66l5 18-7 2 3 6L5-26z" fill={cloth} stroke-width="2" />
  <path d="M5-26l3 59M-19 6l9-3M17 3l6 3" stroke-width="1.8" />
  <path d="M-21-18q21 5 43 0v8q-22 5-43 0z" fill={trim} stroke-width="2" />
  <path d="M1-17h10v10H1z" fill="var(--gold)" stroke-width="1.8" />
{:else if cut === 'gown'}
  <path d="M-16-16Q-42 10-44 60q44 10 88 0Q42 10 17-16z" fill={cloth} />
  <path d="M4-12Q-2 24-12 64q18 2 36-1Q16 22 4-12z" fill={trim} stroke-width="2" />
  <path d="M-38 26q14 10 33 3M15 29q12 5 23-3M-42 44q14 10 33 4M20 48q12 3 22-4" stroke-width="1.6" />
  <path d="M-13-60q-11 3-11 16l8 28L3-8l14-8 7-28q0-13-11-16z" fill={cloth} />
  <path d="M-13-52q16 30 31 0" stroke-width="7" stroke-dasharray="0 5.5" />
  <path d="M-13-52q16 30 31 0" stroke={WHITE} stroke-width="4.2" stroke-dasharray="0 5.5" />
{:else if cut === 'jumper'}
  <path d="M-20-4h43l-2 13q-20 6-40 0z" fill={legs} />
  <path d="M-13-60q-11 3-12 16-4 24 3 44 24 8 47 0 9-22-1-44 0-13-11-16z" fill={cloth} />
  <path d="M-23-6q25 8 50 0M-14-3v5M-5-2v5M4-2v5M13-2v5M21-4v5" stroke-width="1.6" />
  <path d="M7-37v22m-6-17h12M-3-22q10 14 20 0" stroke={trim} stroke-width="3" />
{:else}
  <path d="M-13-60q-11 3-12 16-3 26 1 56 25 8 50 0 6-30-2-56 0-13-11-16z" fill={cloth} />
  <path d="M-25-12q26 6 53 0v8q-27 6-53 0z" fill="var(--ink)" />
  <path d="M2-11h10v9H2zM13-43h9v6l-4.5 5-4.5-5z" fill={trim} stroke-width="1.6" />
  <path d="M5-40h.1M6-30h.1M7-20h.1" stroke={trim} stroke-width="4" />
{/if}
