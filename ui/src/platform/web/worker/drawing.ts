import { __wbg_reset_state as reset, answer, initSync } from '#wasm/drawing.js';
import moduleAddress from '#wasm/drawing_bg.wasm?url';
import { download } from './download';
import { expectRest } from './rest';

const FONTS = import.meta.glob<string>('#wasm/*.ttf', { query: '?url', import: 'default', eager: true });

// The module calls it when it first meets text.
Object.assign(globalThis, { loadFonts: () => Object.values(FONTS).map(download) });

let module: WebAssembly.Module | undefined;

/** Asks the drawing module. It gives nothing if the drawing crashed it, and throws if a download failed. */
export function draw(request: string): string | undefined {
  module ??= new WebAssembly.Module(download(moduleAddress));
  expectRest('drawing', initSync({ module }));
  try {
    return answer(request);
  } catch (error) {
    reset();
    // A panic, or a stack that overflowed, which Firefox calls an InternalError.
    if (error instanceof Error && /^(Runtime|Range|Internal)Error$/.test(error.name)) return undefined;
    throw error;
  }
}
