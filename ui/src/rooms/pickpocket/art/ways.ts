// The coat is drawn ten times smaller than the rules count. Everything here is in those drawn units.

import type { PickpocketPoint } from '~/bindings';
import { between, clamp, distance, distanceToSegment, type Point } from '~/gestures';

/** All that lies within half the width of the spine is open. */
export interface Way {
  spine: Point[];
  width: number;
}

export const UNIT = 10;

export const drawn = ([x, y]: PickpocketPoint): Point => ({ x: x / UNIT, y: y / UNIT });

export function wayOf({ spine, width }: { spine: PickpocketPoint[]; width: number }): Way {
  return { spine: spine.map(drawn), width: width / UNIT };
}

export const pathOf = (line: Point[]) =>
  `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`;

export function segmentsOf(line: Point[]): [Point, Point][] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

/** A line of fewer corners, which strays no further than `tolerance` from this one. */
export function straightened(line: Point[], tolerance: number): Point[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last || line.length < 3) return line;
  const strays = line.map((point) => distanceToSegment(point, first, last));
  const furthest = Math.max(...strays);
  if (furthest <= tolerance) return [first, last];
  const corner = strays.indexOf(furthest);
  return [
    ...straightened(line.slice(0, corner + 1), tolerance),
    ...straightened(line.slice(corner), tolerance).slice(1),
  ];
}

/** A line's first `length`, and the rest. Both hold the point where it is cut. */
export function split(line: Point[], length: number): [Point[], Point[]] {
  let left = length;
  for (const [index, [from, to]] of segmentsOf(line).entries()) {
    const span = distance(from, to);
    if (span > left) {
      const cut = between(from, to, left / span);
      return [
        [...line.slice(0, index + 1), cut],
        [cut, ...line.slice(index + 1)],
      ];
    }
    left -= span;
  }
  return [line, line.slice(-1)];
}

/** The spine from its start until it is level with `held`, and then `held`. */
export function pathTo(spine: Point[], held: Point): Point[] {
  const segments = segmentsOf(spine);
  const gaps = segments.map(([from, to]) => distanceToSegment(held, from, to));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const [from, to] = segments[nearest] ?? [held, held];
  const along = (held.x - from.x) * (to.x - from.x) + (held.y - from.y) * (to.y - from.y);
  const level = between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
  return [...spine.slice(0, nearest + 1), level, held];
}
