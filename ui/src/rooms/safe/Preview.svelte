<!-- @component A level's card: the safe, with a lamp for each wheel, and what it holds. -->
<script lang="ts">
  import type { SafePreview } from '~/bindings';
  import Loot from './art/Loot.svelte';
  import { brass, paintOf, steel } from './art/paints';
  import { spokes, times } from './art/shapes';
  import { WATCHMAN } from './art/watchman';

  const { preview }: { preview: SafePreview } = $props();
  const { wheels, aid, loot, variety } = $derived(preview);

  const paint = $derived(paintOf(aid, variety));
</script>

<svg
  viewBox="0 0 400 300"
  stroke="var(--ink)"
  stroke-width="7"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <circle cx="230" cy="160" r="170" fill="#9db8ff38" stroke="none" />
  {#if variety === 'clues'}
    <g transform="translate(322 70) rotate(6)">
      <path d="M-52-50H52V50H-52z" fill="var(--paper-light)" />
      <path d="M-52-50H52v26H-52z" fill="var(--red)" />
      <path d="M-36-6h80M-36 14h80M-36 34h80" stroke-dasharray="1 23" stroke-width="9" />
      <circle cx="12" cy="14" r="17" fill="none" stroke="var(--red)" stroke-width="6" />
    </g>
  {:else if variety === 'patrol'}
    <path d="M266 14h118v128H266z" fill="var(--caption)" />
    <path d={WATCHMAN} transform="translate(325 140) scale(1.25)" fill="var(--ink)" stroke="none" />
  {/if}
  <path d="M-9 262h420v50H-9z" fill="var(--night-dark)" />
  <path d="M52 250h40v28H52zM188 250h40v28h-40z" fill="var(--ink)" />
  <rect x="30" y="34" width="220" height="226" rx="18" fill={paint.body} />
  <rect x="50" y="54" width="180" height="186" rx="8" fill={paint.door} />
  <path d="M40 80h20v36H40zM40 178h20v36H40z" fill={brass.mid} stroke-width="6" />
  {#each times(wheels) as wheel (wheel)}
    <circle
      cx={140 + (wheel - (wheels - 1) / 2) * 34}
      cy="82"
      r="11"
      fill="var(--caption)"
      stroke-width="5"
    />
  {/each}
  <g transform="translate(140 166)">
    <circle r="60" fill={brass.mid} />
    <circle r="45" fill="var(--ink)" />
    <path d={spokes(12, 33, 42)} stroke="var(--paper-light)" stroke-width="4" />
    <circle r="23" fill={steel.light} />
  </g>
  <g transform="translate(298 196)"><Loot {loot} /></g>
</svg>
