import type { Attachment } from 'svelte/attachments';
import type { Build } from '../model/build.svelte';
import type { Renderer } from './renderer';

export interface StageOwner {
  /** False where WebGL is missing, and while its context is lost. */
  hasStage: boolean;
  /** Set once the stage can draw. */
  photograph: (() => HTMLCanvasElement) | undefined;
}

/** Draws `build` on a canvas. three.js loads only once WebGL is known to work. The signal tells when the canvas goes. */
export function startRenderer(
  owner: StageOwner,
  build: Build,
  onready: (renderer: Renderer, signal: AbortSignal) => unknown,
): Attachment<HTMLCanvasElement> {
  return (canvas) => {
    const context = canvas.getContext('webgl2', {
      // The shaders smooth their own lines and ink hides the rest, so multisampling would buy little.
      antialias: false,
      alpha: false,
      // Otherwise WebKitGTK, when it paints on the CPU, shows the frame before the last: at first, black.
      preserveDrawingBuffer: true,
      powerPreference: 'low-power',
    });
    if (!context) return void (owner.hasStage = false);

    let renderer: Renderer | undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    async function load() {
      const { Renderer } = await import('./renderer');
      if (signal.aborted || !context || context.isContextLost()) return;
      const started = new Renderer(canvas, context, build);
      signal.addEventListener('abort', () => started.dispose());
      owner.photograph = () => started.photograph();
      renderer = started;
      await onready(started, signal);
    }
    function lose(event: Event) {
      // Without this, the browser never gives the context back.
      event.preventDefault();
      owner.hasStage = false;
    }
    function regain() {
      owner.hasStage = true;
      if (renderer) renderer.redraw();
      else void load();
    }
    canvas.addEventListener('webglcontextlost', lose, { signal });
    canvas.addEventListener('webglcontextrestored', regain, { signal });
    // Otherwise each tap is dispatched again as four events of a mouse.
    canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
    load().catch(() => (owner.hasStage = false));
    return () => leaving.abort();
  };
}
