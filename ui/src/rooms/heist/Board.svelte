<!-- @component The map under a finger, for play and for the editor. It pans and zooms; the rest is its children's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HeistSetting } from '~/bindings';
  import { gestures, type GestureHandlers } from '~/gestures';
  import Backdrop from './art/Backdrop.svelte';
  import type { Viewport } from './viewport.svelte';

  interface Props {
    viewport: Viewport;
    setting: HeistSetting;
    label: string;
    handlers: GestureHandlers;
    /** Layers that cover the map, and `Piece`s. */
    children: Snippet;
    /** Layers that cover the board, in pixels. */
    overlay?: Snippet;
  }

  const { viewport, setting, label, handlers, children, overlay }: Props = $props();
  const { plan, square, corner } = $derived(viewport);
  let board = $state<HTMLElement>();

  /** Takes the keyboard from whichever button had it, so that Enter and Space come here. */
  export function focus(): void {
    board?.focus({ preventScroll: true });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the keyboard) -->
<div
  class="museum"
  data-setting={setting}
  role="application"
  tabindex="0"
  aria-label={label}
  bind:this={board}
  bind:clientWidth={null, (width) => (viewport.width = width ?? 0)}
  bind:clientHeight={null, (height) => (viewport.height = height ?? 0)}
  {@attach gestures({ ...viewport.gestures, ...handlers }, { everySample: true })}
>
  <Backdrop {setting} />
  {#if viewport.width > 0}
    <div
      class={['map', { glides: viewport.glides }]}
      data-turned={plan.isTurned}
      style:--square="{square}px"
      style:width="{plan.columns * square}px"
      style:height="{plan.rows * square}px"
      style:translate="{corner.x}px {corner.y}px"
    >
      <!-- Nobody walks to their new place when the map turns. -->
      {#key plan.isTurned}{@render children()}{/key}
    </div>
    {@render overlay?.()}
  {/if}
</div>

<style>
  .museum {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline-offset: -3px;
    cursor: crosshair;
  }
  .map {
    position: absolute;
    will-change: translate;
  }
  .glides {
    transition: translate 250ms linear;
  }
</style>
