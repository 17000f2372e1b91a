import { getStroke } from 'perfect-freehand';
import { between, distanceToSegment, type Point } from '~/gestures';

export interface Sample extends Point {
  /** From 0 to 1. */
  pressure: number;
}

/** A stored outline counts in tenths of a unit. */
const TENTHS = 10;

/** The smooth polygon around a stroke, which strays from the true curve by no more than `tolerance`. */
export function outlineOf(samples: Sample[], size: number, tolerance: number): Point[] {
  const options = {
    size,
    thinning: 0.6,
    smoothing: 0.25,
    streamline: 0.35,
    simulatePressure: false,
    last: true,
  };
  const corners = getStroke(samples, options).map(([x, y]) => ({ x, y }));
  const curve: Point[] = [];
  // Each corner is the control point of a parabola between the middles of its two sides.
  corners.forEach((corner, index) => {
    const from = between(corners.at(index - 1) ?? corner, corner, 0.5);
    const to = between(corner, corners[(index + 1) % corners.length] ?? corner, 0.5);
    const bend = Math.hypot(from.x - 2 * corner.x + to.x, from.y - 2 * corner.y + to.y);
    const steps = Math.max(1, Math.ceil(Math.sqrt(bend / (4 * tolerance))));
    for (let step = 0; step < steps; step++) {
      const share = step / steps;
      curve.push(between(between(from, corner, share), between(corner, to, share), share));
    }
  });
  return curve;
}

/** Drops the corners whose loss moves the outline by less than `tolerance` (Ramer, Douglas and Peucker). */
export function simplify(corners: Point[], tolerance: number): Point[] {
  const [first, last] = [corners[0], corners.at(-1)];
  if (!first || !last || corners.length < 3) return corners;
  let [farthest, gap] = [0, tolerance];
  corners.forEach((corner, index) => {
    const off = distanceToSegment(corner, first, last);
    if (off > gap) [farthest, gap] = [index, off];
  });
  if (farthest === 0) return [first, last];
  const before = simplify(corners.slice(0, farthest + 1), tolerance);
  return [...before.slice(0, -1), ...simplify(corners.slice(farthest), tolerance)];
}

/** Corners are rounded before they become steps, so the error does not add up along the outline. */
export function pack(corners: Point[]): number[] {
  let last = { x: 0, y: 0 };
  return corners.flatMap((corner) => {
    const [from, to] = [last, { x: Math.round(corner.x * TENTHS), y: Math.round(corner.y * TENTHS) }];
    last = to;
    return [to.x - from.x, to.y - from.y];
  });
}

export function unpack(steps: number[]): Point[] {
  const corners: Point[] = [];
  for (let index = 0, x = 0, y = 0; index < steps.length; index += 2) {
    x += steps[index] ?? 0;
    y += steps[index + 1] ?? 0;
    corners.push({ x: x / TENTHS, y: y / TENTHS });
  }
  return corners;
}
