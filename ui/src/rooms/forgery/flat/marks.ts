import type { ShadowWall } from '~/bindings';
import { CELL } from './paths';

/** What a cell of a layer shows for each shadow that still needs a block there. An arrow points at its wall. */
export const MARKS: Record<ShadowWall, { path: string; fill: string }> = {
  right: { path: 'm9.6 1.6 2.8 3.4h-5.6z', fill: 'var(--ink)' },
  left: { path: 'm1.6 9.6 3.4-2.8v5.6z', fill: 'var(--ink)' },
  floor: { path: 'm7.4 10.2a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z', fill: 'white' },
};

/** A path that starts with a relative move, placed in a cell. */
export const inCell = (column: number, row: number, path: string) => `M${column * CELL} ${row * CELL}${path}`;
