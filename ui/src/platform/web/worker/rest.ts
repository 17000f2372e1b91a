/** A large module comes in two halves, so that a first visit need not wait for all of it. */
import backend from '#wasm/backend_rest.wasm?url';
import drawing from '#wasm/drawing_rest.wasm?url';
import { download } from './download';

const ADDRESSES = { backend, drawing };
type Name = keyof typeof ADDRESSES;

const firstHalves: Partial<Record<Name, WebAssembly.Exports>> = {};

/** Notes a module's new instance, which may then call for its rest. See `xtask/src/bind/split.rs`. */
export function expectRest(name: Name, first: WebAssembly.Exports): void {
  firstHalves[name] = first;
}

export function linkRest(name: Name, rest = new WebAssembly.Module(download(ADDRESSES[name]))): void {
  new WebAssembly.Instance(rest, { first: firstHalves[name] ?? {} });
}

Object.assign(globalThis, { linkRest });
