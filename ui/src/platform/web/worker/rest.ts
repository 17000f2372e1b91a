/** A large module comes in two halves, so that a first visit need not wait for all of it. */
import backend from '#wasm/backend_rest.wasm?url';
import drawing from '#wasm/drawing_rest.wasm?url';
import { download } from './download';

const ADDRESSES = { backend, drawing };
type Name = keyof typeof ADDRESSES;

const firstHalves: Partial<Record<Name, { first: WebAssembly.Exports; get: typeof download }>> = {};

/** Notes a module's new instance, which may then call for its rest, and how to `get` that. See `xtask/src/bind/split.rs`. */
export function expectRest(name: Name, first: WebAssembly.Exports, get = download): void {
  firstHalves[name] = { first, get };
}

export function linkRest(name: Name, rest?: WebAssembly.Module): void {
  const { first = {}, get = download } = firstHalves[name] ?? {};
  new WebAssembly.Instance(rest ?? new WebAssembly.Module(get(ADDRESSES[name])), { first });
}

Object.assign(globalThis, { linkRest });
