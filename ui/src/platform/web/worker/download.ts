/** One of the site's own files. It blocks, because the Rust that needs it cannot wait. */
export function download(address: string): Uint8Array<ArrayBuffer> {
  const request = Object.assign(new XMLHttpRequest(), { responseType: 'arraybuffer' });
  request.open('GET', address, false);
  request.send();
  if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
  return new Uint8Array(request.response as ArrayBuffer);
}
