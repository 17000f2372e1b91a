/** As much of a worker's private file system as SQLite's pool uses, in memory. */

class File {
  kind = 'file';
  #bytes = Buffer.alloc(0);

  createSyncAccessHandle = async () => this;
  getSize = () => this.#bytes.length;
  flush() {}
  close() {}

  /** @param {number} size */
  truncate(size) {
    this.#bytes = Buffer.concat([this.#bytes], size);
  }

  /** @type {(into: Uint8Array, where: { at: number }) => number} */
  read = (into, { at }) => this.#bytes.subarray(at).copy(into);

  /** @type {(bytes: Uint8Array, where: { at: number }) => number} */
  write = (bytes, { at }) => {
    if (at + bytes.length > this.#bytes.length) this.truncate(at + bytes.length);
    return Buffer.from(bytes).copy(this.#bytes, at);
  };
}

class Folder {
  kind = 'directory';
  /** @type {Map<string, File | Folder>} */
  #entries = new Map();

  /** @type {(name: string) => Promise<File | Folder>} */
  getDirectoryHandle = async (name) => this.#entry(name, Folder);

  /** @type {(name: string, how?: { create?: boolean }) => Promise<File | Folder>} */
  getFileHandle = async (name, how) => {
    if (!how?.create && !this.#entries.has(name)) throw new DOMException(name, 'NotFoundError');
    return this.#entry(name, File);
  };

  async *entries() {
    yield* this.#entries;
  }

  /** @param {string} name @param {typeof File | typeof Folder} Kind */
  #entry(name, Kind) {
    const entry = this.#entries.get(name) ?? new Kind();
    this.#entries.set(name, entry);
    return entry;
  }
}

/** Makes Node pass for a worker. */
export function installFiles() {
  const root = new Folder();
  Object.defineProperties(globalThis, {
    navigator: { value: { storage: { getDirectory: async () => root } } },
    DedicatedWorkerGlobalScope: { value: { [Symbol.hasInstance]: () => true } },
    FileSystemFileHandle: { value: File },
    FileSystemSyncAccessHandle: { value: File },
  });
}
