/** The backend's module comes in two halves, so that the first screen need not wait for all of it. */
import address from '#wasm/backend_rest.wasm?url';
import { download } from './download';

/**
 * Lets the first half load the rest if it needs it. The result links a rest that has arrived before that.
 * See `xtask/src/bind/split.rs`.
 */
export function expectRest(first: WebAssembly.Exports): (rest: WebAssembly.Module) => void {
  const link = (rest: WebAssembly.Module) => void new WebAssembly.Instance(rest, { first });
  Object.assign(globalThis, { linkRest: () => link(new WebAssembly.Module(download(address))) });
  return link;
}
