<!-- @component A door, whose padlock has its key's colour in every setting. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { SETTINGS } from './settings';

  const { setting, isLocked, isPass }: { setting: HeistSetting; isLocked: boolean; isPass?: boolean } =
    $props();
  const { Art } = $derived(SETTINGS[setting]);
</script>

<Art part="door" />
{#if isLocked && isPass}
  <path d="M-6-5v-4a6 6 0 0 1 12 0v4" fill="none" stroke-width="3.5" />
  <path d="M-11-6h22v10Q11 14 0 16-11 14-11 4z" fill="var(--gold)" />
  <path d="M0 1a1 1 0 0 0 0-1v9" fill="none" stroke-width="4" />
{:else if isLocked}
  <path d="M-5-2v-5a5 5 0 0 1 10 0v5" fill="none" stroke-width="3" />
  <rect x="-9" y="-3" width="18" height="14" rx="3" fill="#c9a0e8" />
  <path d="M0 2v4" stroke-width="3" />
{:else}
  <path d="M-3-19h6v38h-6z" fill="var(--paper)" stroke-width="1.2" />
{/if}
