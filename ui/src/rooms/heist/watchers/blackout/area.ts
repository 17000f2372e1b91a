import type { HeistBlackoutView, HeistCell } from '~/bindings';
import { CELL } from '../../art/shapes';
import type { Plan } from '../../plan';

/** The cell over which its lamp hangs. */
export const middleOf = ({ from, to }: HeistBlackoutView): HeistCell => [
  Math.floor((from[0] + to[0]) / 2),
  Math.floor((from[1] + to[1]) / 2),
];

/** Its rectangle in the drawing. */
export function boxOf(plan: Plan, { from, to }: HeistBlackoutView) {
  const [a, b] = [plan.squareOf(from), plan.squareOf(to)];
  return {
    x: Math.min(a.x, b.x) * CELL,
    y: Math.min(a.y, b.y) * CELL,
    width: (Math.abs(a.x - b.x) + 1) * CELL,
    height: (Math.abs(a.y - b.y) + 1) * CELL,
  };
}
