/** The network, for `crates/web/src/trends.rs`. */

/** It blocks, because the Rust that needs it cannot wait. Another site gets no cookies. */
export function get(url: string, timeout: number) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: 'arraybuffer', timeout });
  request.open('GET', url, false);
  request.send();
  return {
    status: request.status,
    url: request.responseURL,
    headers: request.getAllResponseHeaders(),
    body: new Uint8Array(request.response as ArrayBuffer),
  };
}

export const isOnline = () => navigator.onLine;

export const isSecure = () => location.protocol === 'https:';
