// Each kind of watcher that the rules name has a folder here, whose index.ts exports its `kind`.
import type { HeistWatch, HeistWatcher, HeistWatcherKind } from '~/bindings';
import { HEIST_WATCHERS } from '~/bindings/constants';
import type { Kind, Outline } from './kind';

const folders = import.meta.glob<Kind>('./*/index.ts', { eager: true, import: 'kind' });

export function kindOf(name: HeistWatcherKind): Kind {
  const kind = folders[`./${name}/index.ts`];
  if (!kind) throw new Error(`watchers/${name}/index.ts is missing`);
  return kind;
}

/** In the order of drawing, which leaves the first of the rules' kinds on top. */
export const LAYERS = HEIST_WATCHERS.map(kindOf).reverse();

export const isWatcherKind = (name: string): name is HeistWatcherKind =>
  HEIST_WATCHERS.some((kind) => kind === name);

/** Every watcher at one moment, in one list. */
export function watchersOf(watch: HeistWatch): (HeistWatcher & Outline)[] {
  return HEIST_WATCHERS.flatMap((kind) =>
    kindOf(kind)
      .outlines(watch)
      .map(({ at, sees, facing, cells, wiring }, index) => ({
        kind,
        index,
        at,
        sees,
        facing,
        cells,
        wiring,
      })),
  );
}

export const placeOf = (watch: HeistWatch, { kind, index }: HeistWatcher) =>
  kindOf(kind).outlines(watch)[index]?.at;
