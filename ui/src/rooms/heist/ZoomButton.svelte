<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { HeistCell } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import type { Viewport } from './viewport.svelte';

  const { viewport, subject }: { viewport: Viewport; subject: HeistCell } = $props();
</script>

<Button
  label={viewport.isClose ? t.heist.zoomOut : t.heist.zoomIn}
  icon={viewport.isClose ? ZoomOut : ZoomIn}
  compact
  onclick={() => viewport.toggleZoom(subject)}
/>
