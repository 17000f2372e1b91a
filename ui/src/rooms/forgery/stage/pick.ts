import type { Point } from '~/gestures';
import {
  NORMALS,
  UP,
  inside,
  nearestInside,
  plus,
  vec,
  type Axis,
  type Grid,
  type Vec3,
} from '../model/grid';
import type { View } from './view';

/** A face under the finger. The floor counts as the top of a cell at y = -1. */
export interface Hit {
  cell: Vec3;
  normal: Vec3;
}

const AXES: Axis[] = [0, 1, 2];
const NUDGE = 1e-6;

/** Follows the ray under a pixel from cell to cell, so its cost does not depend on the block count. */
export function pick(grid: Grid, view: View, pixel: Point): Hit | undefined {
  const origin = view.unproject(pixel);
  const ray = vec((axis) => -view.back[axis] || NUDGE);
  const sign = vec((axis) => Math.sign(ray[axis]));
  const reaches = (axis: Axis, plane: number) => (plane - origin[axis]) / ray[axis];

  const entries = vec((axis) => reaches(axis, sign[axis] > 0 ? 0 : grid.size[axis]));
  let crossed = AXES.reduce((last, axis) => (entries[axis] > entries[last] ? axis : last));
  const entry = plus(origin, ray, entries[crossed] + NUDGE);
  let cell = vec((axis) => Math.floor(entry[axis]));
  if (!inside(grid.size, cell)) return undefined;

  for (;;) {
    const normal = vec((axis) => (axis === crossed ? -sign[axis] : 0));
    if (cell[1] < 0) return { cell, normal: UP };
    if (!inside(grid.size, cell)) return undefined;
    if (grid.at(...cell)) return { cell, normal };
    const exits = vec((axis) => reaches(axis, cell[axis] + (sign[axis] > 0 ? 1 : 0)));
    crossed = AXES.reduce((first, axis) => (exits[axis] < exits[first] ? axis : first));
    cell = vec((axis) => cell[axis] + (axis === crossed ? sign[axis] : 0));
  }
}

/** A step must gain this share of a cell, so that a wobbling finger does not thicken a line. */
const STEP_GAIN = 0.22;
/** Going on along an axis already in use is preferred by this much. */
const MOMENTUM = 0.12;
/** A new direction opens only for a finger that is this many cells from the corner. */
const CLEARLY_OFF = 0.7;
/** For a finger that crosses the floor from corner to corner, which no single step brings closer. */
const DIAGONALS = [1, -1].flatMap((x) => [1, -1].map((z): Vec3 => [x, 0, z]));

/**
 * Moves the free corner of a dragged box after the finger, one grid line at a time. The screen has
 * two dimensions and the box three, so the path decides: along, across and then up makes a solid.
 */
export function follow(view: View, anchor: Vec3, corner: Vec3, dragged: Point): Vec3 {
  const start = view.project(anchor);
  const miss = (cell: Vec3) => {
    const at = view.project(cell);
    return Math.hypot(at.x - start.x - dragged.x, at.y - start.y - dragged.y) / view.scale;
  };
  // A square slab that is pulled upwards passes over its own first cell, which is then no way back.
  const isSlab = corner[0] !== anchor[0] && corner[2] !== anchor[2];
  if (!isSlab && miss(anchor) < 0.4) return anchor;

  function bestOf(steps: readonly Vec3[], here: Vec3) {
    let best: { cell: Vec3; gain: number } | undefined;
    for (const step of steps) {
      const cell = nearestInside(view.size, plus(here, step));
      const closer = miss(here) - miss(cell);
      const inUse = AXES.every((axis) => step[axis] === 0 || here[axis] !== anchor[axis]);

      if (closer < STEP_GAIN || (!inUse && miss(here) < CLEARLY_OFF)) continue;
      const gain = closer + (inUse ? MOMENTUM : 0);
      if (!best || gain > best.gain) best = { cell, gain };
    }
    return best?.cell;
  }

  let here = corner;
  for (;;) {
    const next = bestOf(NORMALS, here) ?? (miss(here) < CLEARLY_OFF ? undefined : bestOf(DIAGONALS, here));
    if (!next) return here;
    here = next;
  }
}
