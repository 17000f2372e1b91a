import { distanceToSegment, type Point } from '~/gestures';

/** Whether a finger's trail keeps within `slack` of the straight line between its ends. */
export function isStraight(trail: Point[], slack: number): boolean {
  const [from, to] = [trail[0], trail.at(-1)];
  return !!from && !!to && trail.every((point) => distanceToSegment(point, from, to) <= slack);
}
