import type { HeistHint, HeistScene, HeistTile, HeistView } from '~/bindings';
import { isSame, tileAt } from './plan';

const isLoot = (tile: HeistTile | undefined) => tile === 'prize' || tile === 'gem';

export const countLoot = (scene: HeistScene) => scene.tiles.flat().filter(isLoot).length;

export const countHaul = (scene: HeistScene, view: HeistView) =>
  view.taken.filter((cell) => isLoot(tileAt(scene.tiles, cell))).length;

/** A hint as far as the next thing to pick up, which gives less away and seldom crosses itself. */
export function firstLeg(
  hint: HeistHint,
  { scene, view }: { scene: HeistScene; view: HeistView },
): HeistHint {
  if (hint.is !== 'go') return hint;
  const end = hint.cells.findIndex((cell) => {
    const tile = tileAt(scene.tiles, cell);
    return (isLoot(tile) || tile === 'key') && !view.taken.some((taken) => isSame(taken, cell));
  });
  return end < 0 || end === hint.cells.length - 1
    ? hint
    : { is: 'go', cells: hint.cells.slice(0, end + 1), throw: null };
}
