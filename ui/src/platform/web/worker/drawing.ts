import { __wbg_reset_state as reset, answer, initSync } from '#wasm/drawing.js';
import moduleAddress from '#wasm/drawing_bg.wasm?url';
import { download } from './download';

let isLoaded = false;

/** Asks the drawing module. It gives nothing if the drawing crashed it, and throws if a download failed. */
export function draw(request: string): string | undefined {
  if (!isLoaded) initSync({ module: download(moduleAddress) });
  isLoaded = true;
  try {
    return answer(request);
  } catch (error) {
    reset();
    // A panic, or a stack that overflowed, which Firefox calls an InternalError.
    if (error instanceof Error && /^(Runtime|Range|Internal)Error$/.test(error.name)) return undefined;
    throw error;
  }
}
