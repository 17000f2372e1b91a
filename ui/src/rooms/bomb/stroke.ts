import { distance, type Point } from '~/gestures';

/** Whether a finger's trail keeps within `slack` of the straight line between its ends. */
export function isStraight(trail: Point[], slack: number): boolean {
  const [from, to] = [trail[0], trail.at(-1)];
  if (!from || !to) return false;
  const [x, y] = [to.x - from.x, to.y - from.y];
  return trail.every((point) => {
    const along = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
    const share = Math.min(Math.max(along, 0), 1);
    return distance(point, { x: from.x + x * share, y: from.y + y * share }) <= slack;
  });
}
