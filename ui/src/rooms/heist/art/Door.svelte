<!-- @component A door, whose padlock has the keys' colour in every setting. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { SETTINGS } from './settings';

  const { setting, isLocked }: { setting: HeistSetting; isLocked: boolean } = $props();
  const { Art } = $derived(SETTINGS[setting]);
</script>

<Art part="door" />
{#if isLocked}
  <path d="M-5-2v-5a5 5 0 0 1 10 0v5" fill="none" stroke-width="3" />
  <rect x="-9" y="-3" width="18" height="14" rx="3" fill="#c9a0e8" />
  <path d="M0 2v4" stroke-width="3" />
{:else}
  <path d="M-3-19h6v38h-6z" fill="var(--paper)" stroke-width="1.2" />
{/if}
