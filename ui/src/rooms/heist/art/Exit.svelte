<!-- @component The way out, shuttered until the prizes are taken. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { t } from '~/messages';
  import Door from './Door.svelte';
  import { SETTINGS } from './settings';

  const { setting, isOpen, isBarred }: { setting: HeistSetting; isOpen: boolean; isBarred?: boolean } =
    $props();
  const { Art } = $derived(SETTINGS[setting]);
</script>

<path d="M-18-18h36v36h-36z" fill="var(--night-dark)" stroke-width="2.5" />
<Art part="exit" />
{#if isBarred}
  <Door {setting} isLocked isPass />
{:else if !isOpen}
  <path d="M-18-6h36v24h-36z" fill="#8d97ab" fill-opacity="0.65" />
  <path d="M-18 0h36M-18 6h36M-18 12h36" stroke-width="1" />
  <path d="M-3 6V3a3 3 0 0 1 6 0v3" fill="none" />
  <path d="M-5.5 6h11v8h-11z" fill="var(--gold)" stroke-width="1.5" />
{/if}
<!-- The sign moves up, clear of the door's lock. -->
<g transform={isBarred ? 'translate(0 -11)' : undefined}>
  <rect x="-20" y="-22" width="40" height="17" rx="3" fill={isOpen ? '#8be8c8' : 'var(--paper-light)'} />
  <text class="title" y="-8" font-size="15" text-anchor="middle" fill="var(--ink)" stroke="none">
    {t.heist.exitSign}
  </text>
</g>
