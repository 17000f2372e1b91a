<!-- @component Cover: always green, and with a peephole. The shut eyes on it open while it is in use. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { SETTINGS } from './settings';

  const { setting, isUsed }: { setting: HeistSetting; isUsed: boolean } = $props();
  const { Art } = $derived(SETTINGS[setting]);
</script>

<ellipse cy="15" rx="17" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.3" />
<g style:--cover="#3f8f52" style:--cover-light="#62b063"><Art part="hideaway" /></g>
<rect x="-10" y="-12" width="20" height="9" rx="4.5" fill="var(--ink)" />
{#if isUsed}
  <path d="M-6-7.5h2m8 0h2" stroke="white" stroke-width="6" />
  <path d="M-4-7.5h0m10 0h0" stroke-width="2.5" />
{:else}
  <path d="M-7.5-8q2.5 3 5 0m5 0q2.5 3 5 0" fill="none" stroke="#9fd49b" stroke-width="1.3" />
{/if}
