<!-- @component Cover: always green, and with a peephole. Eyes look out of that while it is in use. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { SETTINGS } from './settings';

  const { setting, isUsed }: { setting: HeistSetting; isUsed: boolean } = $props();
  const { Art } = $derived(SETTINGS[setting]);
</script>

<ellipse cy="15" rx="17" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.3" />
<g style:--cover="#3f8f52" style:--cover-light="#62b063"><Art part="hideaway" /></g>
{#if isUsed}
  <rect x="-11" y="-13" width="22" height="11" rx="5.5" fill="var(--ink)" />
  <path d="M-6-7.5h2m8 0h2" stroke="white" stroke-width="6" />
  <path d="M-4-7.5h0m10 0h0" stroke-width="2.5" />
{:else}
  <path d="M-8-7q8-6 16 0-8 4-16 0z" fill="var(--ink)" stroke-width="1" />
{/if}
