import type { Point } from '~/gestures';

/** The step, one unit long, that goes `degrees` clockwise from the right of the screen. */
export function directionOf(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** Gives each angle as the one within half a turn of the last, so that what turns to it goes the short way. */
export function shortWayRound(): (degrees: number) => number {
  let last = 0;
  return (degrees) => {
    last = degrees - 360 * Math.round((degrees - last) / 360);
    return last;
  };
}
