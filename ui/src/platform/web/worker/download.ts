const MILLIS_BETWEEN_TRIES = 1000;

/** One of the site's own files. It blocks, because the Rust that needs it cannot wait. */
export function download(address: string): Uint8Array<ArrayBuffer> {
  const request = Object.assign(new XMLHttpRequest(), { responseType: 'arraybuffer' });
  request.open('GET', address, false);
  request.send();
  if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
  return new Uint8Array(request.response as ArrayBuffer);
}

/** As `download`, but it outwaits a lost connection, and tells `onWait` while it does. */
export function downloadPatiently(
  address: string,
  onWait: (isWaiting: boolean) => void,
): Uint8Array<ArrayBuffer> {
  for (;;) {
    try {
      const bytes = download(address);
      onWait(false);
      return bytes;
    } catch (error) {
      const isOffline = error instanceof DOMException && error.name === 'NetworkError';
      onWait(isOffline);
      if (!isOffline) throw error;
      sleep(MILLIS_BETWEEN_TRIES);
    }
  }
}

/** A static host cannot allow `SharedArrayBuffer`, but a shared memory has one all the same. */
function sleep(millis: number): void {
  const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  Atomics.wait(new Int32Array(buffer), 0, 0, millis);
}
