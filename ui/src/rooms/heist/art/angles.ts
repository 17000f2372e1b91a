import type { Point } from '~/gestures';

/** The step, one unit long, that goes `degrees` clockwise from the right of the screen. */
export function directionOf(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** The degrees to add to `from`, at most half a turn either way, to point as `to` does. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}
