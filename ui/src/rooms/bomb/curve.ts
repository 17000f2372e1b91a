import { between, distance, type Point } from '~/gestures';

/** A place on a curve, and the unit vector that points along it there. */
export interface Bead extends Point {
  way: Point;
}

/** How many beads from a cut a wire still bends. */
export const SPRINGY_BEADS = 11;

/** The point that lies `ahead` along the curve from a bead, and `aside` across it. */
export function beside({ x, y, way }: Bead, aside: number, ahead = 0): Point {
  return { x: x - way.y * aside + way.x * ahead, y: y + way.x * aside + way.y * ahead };
}

export function pathThrough(points: Point[]): string {
  return points.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

/** Rounds the corners of a line, and strings beads on it `gap` apart. */
export function thread(corners: Point[], gap: number): Bead[] {
  const line = corners.flatMap((corner, index) =>
    [corners[index - 1], corners[index + 1]].map((other) => between(corner, other ?? corner, 0.25)),
  );
  const points: Point[] = [];
  let due = 0;
  line.forEach((from, index) => {
    const to = line[index + 1] ?? from;
    const length = distance(from, to);
    for (; due < length; due += gap) points.push(between(from, to, due / length));
    due -= length;
  });
  return headed(points);
}

/** The index of the bead that is nearest to `point`. */
export function nearest(beads: Point[], point: Point): number {
  const distances = beads.map((bead) => distance(bead, point));
  return distances.indexOf(Math.min(...distances));
}

/** A loose end, flung `by` pixels back and aside. The upper end's tip is its last bead, the lower end's its first. */
export function sprung(beads: Bead[], end: 'upper' | 'lower', by: number): Bead[] {
  const [tip, side] = end === 'upper' ? [beads.length - 1, -1] : [0, 1];
  const reach = Math.min(SPRINGY_BEADS, beads.length - 1);
  const fling = (side * by * reach) / SPRINGY_BEADS;
  const bent = beads.map((bead, index) => {
    const share = Math.max(1 - Math.abs(index - tip) / reach, 0) || 0;
    return beside(bead, fling * share ** 2, fling * share * 0.6);
  });
  return headed(bent);
}

function headed(points: Point[]): Bead[] {
  return points.map((point, index) => {
    const [from, to] = [points[index - 1] ?? point, points[index + 1] ?? point];
    const length = distance(from, to) || 1;
    return { x: point.x, y: point.y, way: { x: (to.x - from.x) / length, y: (to.y - from.y) / length } };
  });
}
