// The shape of a beam of light. It is only decoration, and is always trimmed to the squares that the rules say are watched.
import type { Point } from '~/gestures';
import { directionOf } from './angles';
import { CELL, centreOf } from './shapes';

const DEGREES_A_RAY = 2.5;

type IsWall = (square: Point) => boolean;

/** The ends of a fan of rays, `spread` degrees to each side and `reach` squares long unless a wall stops them. */
export function raysFrom(
  lamp: Point,
  degrees: number,
  spread: number,
  reach: number,
  isWall: IsWall,
): Point[] {
  const centre = centreOf(lamp);
  return Array.from({ length: (2 * spread) / DEGREES_A_RAY + 1 }, (_, ray) => {
    const way = directionOf(degrees - spread + ray * DEGREES_A_RAY);
    const length = CELL * distanceToWall(lamp, way, reach, isWall);
    return { x: Math.round(centre.x + way.x * length), y: Math.round(centre.y + way.y * length) };
  });
}

/** Follows a ray from one square's edge to the next. The lamp's own square may be a wall that it hangs on. */
function distanceToWall(lamp: Point, way: Point, reach: number, isWall: IsWall): number {
  const square = { ...lamp };
  const untilEdge = (axis: 'x' | 'y') => (Math.abs(square[axis] - lamp[axis]) + 0.5) / Math.abs(way[axis]);
  for (;;) {
    const axis = untilEdge('x') < untilEdge('y') ? 'x' : 'y';
    const distance = untilEdge(axis);
    if (distance >= reach) return reach;
    square[axis] += Math.sign(way[axis]);
    if (isWall(square)) return distance;
  }
}
