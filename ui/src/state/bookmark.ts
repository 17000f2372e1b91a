import type { Route } from './rooms';

const KEY = 'caper.bookmark';

interface Bookmark {
  route: Route;
  work: unknown;
}

/** A browser that blocks storage throws. A reload then starts from the hideout. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const read = () => withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? 'null') as Bookmark | null);

/** Brings a screen that stores nothing in the database back after a reload, with what was done on it. */
export const bookmark = {
  get route(): Route | undefined {
    return read()?.route;
  },

  workAt<Work>(route: Route): Work | undefined {
    const kept = read();
    return JSON.stringify(kept?.route) === JSON.stringify(route) ? (kept?.work as Work) : undefined;
  },

  /** Keeps the place until the result is called. Use it in an `$effect`. */
  hold(route: Route, work: unknown): () => void {
    withStorage((storage) => storage.setItem(KEY, JSON.stringify({ route, work })));
    return () => withStorage((storage) => storage.removeItem(KEY));
  },
};
