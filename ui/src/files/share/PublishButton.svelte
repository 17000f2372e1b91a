<!-- @component The way from the share dialog to the gallery. `onleave` closes that dialog. -->
<script lang="ts">
  import Landmark from '@lucide/svelte/icons/landmark';
  import type { PendingDocument } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import PublishSheet from './PublishSheet.svelte';

  const { pending, onleave }: { pending: PendingDocument; onleave: () => void } = $props();
  let isOpen = $state(false);
</script>

<Button label={t.outbox.publish.open} icon={Landmark} tone="teal" onclick={() => (isOpen = true)} />
{#if isOpen}<PublishSheet {pending} {onleave} onclose={() => (isOpen = false)} />{/if}
