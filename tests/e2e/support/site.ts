import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

export const BUILT_SITE = resolve(import.meta.dirname, '../../../ui/dist-web');
const PACKET_BYTES = 32_000;
const SUB_PATH = '/games/caper';
/** It knows no type for WebAssembly, as some hosts do not. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The static site on a plain host of the tests' own, under a sub-path. */
export class Site {
  /** A test may put another build in its place. */
  folder = BUILT_SITE;
  /** Whether it answers at all. */
  isUp = true;
  /** Whether it compresses, which is slow and only matters to a measurement. */
  compresses = false;
  /** A slow line, which all its answers share. Chromium's own throttle misses what workers download. */
  line: { bitsPerSecond: number; roundTripMillis: number } | undefined;
  /** The files for which it keeps a browser waiting for ever. */
  withheld: RegExp | undefined;
  /** The name and the size of each file that it has sent. */
  readonly sent: { name: string; bytes: number }[] = [];
  #lineFreeAt = 0;
  #compressed = new Map<string, Buffer>();

  #server = createServer(async (request, response) => {
    if (!this.isUp) return request.destroy();
    const path = new URL(request.url, this.address).pathname;
    const name = path.slice(SUB_PATH.length + 1) || 'index.html';
    if (this.withheld?.test(name)) return;
    let file = path.startsWith(`${SUB_PATH}/`) && (await readFile(join(this.folder, name)).catch(() => {}));
    if (!file) return response.writeHead(404).end();
    if (this.compresses) {
      if (!this.#compressed.has(name)) this.#compressed.set(name, gzipSync(file));
      file = this.#compressed.get(name);
      response.setHeader('content-encoding', 'gzip');
    }
    this.sent.push({ name, bytes: file.length });
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    if (this.line) await this.#trickle(response, file);
    else response.end(file);
  });

  async #trickle(response: ServerResponse, file: Buffer) {
    const { bitsPerSecond, roundTripMillis } = this.line;
    await setTimeout(roundTripMillis);
    for (let start = 0; start < file.length && !response.destroyed; start += PACKET_BYTES) {
      const packet = file.subarray(start, start + PACKET_BYTES);
      this.#lineFreeAt =
        Math.max(this.#lineFreeAt, performance.now()) + (packet.length * 8000) / bitsPerSecond;
      await setTimeout(this.#lineFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  }

  static async serve() {
    const site = new Site();
    await once(site.#server.listen(0, '127.0.0.1'), 'listening');
    return site;
  }

  /** With no slash at the end. */
  get address() {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}
