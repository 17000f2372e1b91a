<!-- @component The finished ink, the line being drawn and the nib, over the whole board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AliasStroke } from '~/bindings';
  import type { View } from '../creator/view.svelte';
  import { ERASER_REACH, type Pen } from './pen.svelte';
  import { Sheet } from './sheet';

  const { ink, pen, view }: { ink: AliasStroke[]; pen: Pen; view: View } = $props();
  const framing = $derived({
    width: view.width,
    height: view.height,
    origin: view.origin,
    scale: view.scale,
  });

  function dry(canvas: HTMLCanvasElement) {
    const sheet = new Sheet(canvas);
    $effect(() => {
      sheet.frame(framing);
      $effect(() => sheet.show(ink));
    });
  }

  function wet(canvas: HTMLCanvasElement) {
    const sheet = new Sheet(canvas);
    untrack(() => (pen.wet = sheet));
    $effect(() => sheet.frame(framing));
  }
</script>

<canvas class="dry" {@attach dry}></canvas>
<canvas class="wet" {@attach wet}></canvas>
{#if pen.nib}
  {const at = $derived(view.toPixels(pen.nib))}
  <span
    class={{ down: pen.isDown }}
    style:translate="calc({at.x}px - 50%) calc({at.y}px - 50%)"
    style:width="{pen.tool === 'eraser' ? 2 * ERASER_REACH : pen.size * view.scale + 10}px"
  ></span>
{/if}

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  span {
    position: absolute;
    aspect-ratio: 1;
    border: 2px dashed var(--ink);
    border-radius: 50%;
    outline: 2px solid var(--paper-light);
  }
  .down {
    border-style: solid;
  }
</style>
