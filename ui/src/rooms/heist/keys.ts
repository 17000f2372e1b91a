import type { Point } from '~/gestures';

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** Steps across the screen, by a key's name in lower case. */
export const STEPS: Partial<Record<string, Point>> = {
  arrowleft: LEFT,
  arrowright: RIGHT,
  arrowup: UP,
  arrowdown: DOWN,
  a: LEFT,
  d: RIGHT,
  w: UP,
  s: DOWN,
};
