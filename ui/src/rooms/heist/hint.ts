import type { HeistHint, HeistScene, HeistView } from '~/bindings';
import { isSame } from './plan';

/** A hint as far as the next thing to pick up, which gives less away and seldom crosses itself. */
export function firstLeg(
  hint: HeistHint,
  { scene, view }: { scene: HeistScene; view: HeistView },
): HeistHint {
  if (hint.is !== 'go') return hint;
  const left = [...scene.loot, ...scene.keys].filter(
    (cell) => !view.taken.some((taken) => isSame(taken, cell)),
  );
  const end = hint.cells.findIndex((cell) => left.some((thing) => isSame(thing, cell)));
  return end < 0 || end === hint.cells.length - 1
    ? hint
    : { is: 'go', cells: hint.cells.slice(0, end + 1), throw: null };
}
