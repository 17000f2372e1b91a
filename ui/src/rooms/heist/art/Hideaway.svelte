<!-- @component Cover: always green, and with a peephole. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { SETTINGS } from './settings';

  const { setting }: { setting: HeistSetting } = $props();
  const { Art } = $derived(SETTINGS[setting]);
</script>

<ellipse cy="15" rx="17" ry="4.5" fill="var(--ink)" stroke="none" opacity="0.3" />
<g style:--cover="#3f8f52" style:--cover-light="#62b063"><Art part="hideaway" /></g>
<path d="M-8-7q8-6 16 0-8 4-16 0z" fill="var(--ink)" stroke-width="1" />
