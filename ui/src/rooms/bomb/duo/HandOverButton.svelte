<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import type { LevelRef } from '~/bindings';
  import Button from '~/kit/Button.svelte';

  const { level, label }: { level: LevelRef; label: string } = $props();
  let HandOver = $state<typeof import('./HandOver.svelte').default>();

  async function open() {
    HandOver = (await import('./HandOver.svelte')).default;
  }
</script>

<Button {label} icon={QrCode} tone="teal" onclick={open} />
{#if HandOver}<HandOver {level} onclose={() => (HandOver = undefined)} />{/if}
