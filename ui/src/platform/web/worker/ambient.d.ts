/** The exports of `crates/web`, so that the page can be checked without building them. */

declare module '#wasm/backend.js' {
  export interface Backend {
    call(command: string, args: string): Promise<string>;
    offer(file: { name: string; read(): Uint8Array }): void;
    saveAll(): void;
  }
  export default function init(from: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  export function initSync(from: { module: WebAssembly.Module }): WebAssembly.Exports;
  export function open(services: object, folder: string | undefined): Promise<Backend>;
  export function makeRoom(): Promise<void>;
  export function search(request: string, progress: (percent: number) => void): string;
}

declare module '#wasm/drawing.js' {
  export function initSync(from: { module: WebAssembly.Module }): WebAssembly.Exports;
  export function answer(request: string): string;
  export function __wbg_reset_state(): void;
}

declare module '#wasm/trends.js' {
  export function initSync(from: { module: WebAssembly.Module }): unknown;
  export function answer(request: string): string;
}

/** Only workers have it, and their library of types cannot be loaded beside the page's. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
  readAsDataURL(blob: Blob): string;
}
