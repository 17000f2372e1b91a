<!-- @component The night round a place: sky, skyline and ground. It fills its positioned parent. -->
<script lang="ts">
  import type { HeistSetting } from '~/bindings';
  import { SETTINGS } from './settings';

  const { setting, scale = 1 }: { setting: HeistSetting; scale?: number } = $props();
  const id = $props.id();

  const SKYLINE = { width: 240, height: 100 };

  const { Art, colours } = $derived(SETTINGS[setting]);
  const tile = $derived({ patternUnits: 'userSpaceOnUse', patternTransform: `scale(${scale})` });
</script>

<svg aria-hidden="true" stroke-width="2" stroke-linecap="round">
  <pattern id="{id}-ground" width="80" height="40" {...tile}><Art part="ground" /></pattern>
  <rect width="100%" height="100%" fill={colours.ground} />
  <rect width="100%" height="100%" fill="url(#{id}-ground)" />
  {#if colours.sky}
    <pattern id="{id}-stars" width="170" height="110" {...tile}>
      <path d="M14 52h0m44-38h0m22 76h0m36-52h0m38 36h0m-4-66h0" stroke="var(--paper)" opacity="0.6" />
    </pattern>
    <pattern id="{id}-skyline" {...SKYLINE} {...tile}>
      <g transform="translate(0 {SKYLINE.height})"><Art part="skyline" /></g>
    </pattern>
    <rect width="100%" height="55%" fill={colours.sky} />
    <rect width="100%" height="55%" fill="url(#{id}-stars)" />
    <svg x="90%" y="9%" overflow="visible">
      <path d="M0-14A15 15 0 1 0 14 6 13 13 0 0 1 0-14" transform="scale({scale})" fill="var(--paper-dark)" />
    </svg>
    <svg y="55%" overflow="visible">
      <rect
        y={-SKYLINE.height * scale}
        width="100%"
        height={SKYLINE.height * scale}
        fill="url(#{id}-skyline)"
      />
    </svg>
  {/if}
</svg>

<style>
  svg[aria-hidden] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
