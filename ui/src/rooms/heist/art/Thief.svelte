<!-- @component The player's alias on a small body, with a sack once there is something to put in it. -->
<script lang="ts">
  import { portraitUrl } from '~/kit/portrait';
  import Key from './Key.svelte';

  interface Props {
    portrait: string | null | undefined;
    haul?: number;
    keys?: number;
  }

  const { portrait, haul = 0, keys = 0 }: Props = $props();
  const id = $props.id();
  const href = $derived(portraitUrl(portrait));
</script>

<ellipse cy="15" rx="13" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.35" />
{#if haul > 0}
  <g transform="translate(-12 7) scale({Math.min(0.85 + haul * 0.15, 1.4)})" stroke-width="1.5">
    <path d="m1-7-1-4h6L4-6C12 10-16 11-6-3z" fill="var(--gold)" />
  </g>
{/if}
<path d="M-4 11v4m8-4v4" stroke-width="5.5" />
<path d="M-9 12Q-11 0 0 0t9 12z" fill="var(--paper-light)" stroke-width="1.8" />
<path d="M-8.5 6h17M-9 10.5H9" stroke-width="2.2" />
{#each { length: Math.min(keys, 3) }, index (index)}
  <g transform="translate(15 {11 - index * 7}) scale(0.55)"><Key /></g>
{/each}
<clipPath {id}><circle cy="-10" r="14.5" /></clipPath>
<circle cy="-10" r="14.5" fill="var(--teal-light)" stroke-width="4" />
<image {href} x="-18" y="-26" width="36" height="36" clip-path="url(#{id})" />
