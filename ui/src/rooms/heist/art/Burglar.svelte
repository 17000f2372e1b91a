<!-- @component The body that both thieves share. It is drawn facing right, and a `Piece` turns it the way it goes. -->
<script lang="ts" module>
  export interface BurglarProps {
    haul?: number;
    keys?: number;
    pose?: 'sneak' | 'peek' | 'caught';
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Key from './Key.svelte';

  interface Props extends BurglarProps {
    jersey: string;
    stripes: string;
    /** The head, drawn round the origin. */
    children: Snippet;
  }

  const { haul = 0, keys = 0, pose = 'sneak', jersey, stripes, children }: Props = $props();
</script>

{#if pose !== 'peek'}
  <ellipse cy="15" rx="13" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.35" />
  {#if haul > 0}
    <g transform="translate(-12 3) scale({Math.min(0.85 + haul * 0.15, 1.4)})" stroke-width="1.5">
      <path d="m1-7-1-4h6L4-6C12 10-16 11-6-3z" fill="var(--gold)" />
    </g>
  {/if}
  <path d="M-4 6v9m8-9v9" stroke-width="5.5" />
  <path d="M-9 7Q-11-8 0-8t9 15z" fill={jersey} stroke-width="1.8" />
  <path d="M-8-1H8M-8 4H8" stroke={stripes} stroke-width="2.2" />
  {#each { length: Math.min(keys, 3) }, index (index)}
    <g transform="translate(15 {11 - index * 7}) scale(0.55)"><Key /></g>
  {/each}
{/if}
<g transform="translate(0 -18)">{@render children()}</g>
