/** What the browser lets the site store. */

/** Plain HTTP and some private windows have no private file system. */
export const hasFiles: Promise<boolean> = (async () => {
  try {
    return Boolean(await navigator.storage.getDirectory());
  } catch {
    return false;
  }
})();

type Key = 'caper.settings' | 'caper.warnedAtWins';

export function recall(key: Key): string | undefined {
  return withStorage((storage) => storage.getItem(key) ?? undefined);
}

export function remember(key: Key, value: string): void {
  withStorage((storage) => storage.setItem(key, value));
}

/** A browser that blocks storage throws. Preferences then last for the visit. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
