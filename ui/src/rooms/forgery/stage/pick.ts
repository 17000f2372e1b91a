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
  if (miss(anchor) < 0.4) return anchor;

  let here = corner;
  for (;;) {
    let best: { cell: Vec3; gain: number } | undefined;
    for (const normal of NORMALS) {
      const cell = nearestInside(view.size, plus(here, normal));
      const closer = miss(here) - miss(cell);
      const inUse = AXES.some((axis) => normal[axis] !== 0 && here[axis] !== anchor[axis]);
      // A new axis opens only for a finger that has clearly left the line.
      if (closer < STEP_GAIN || (!inUse && miss(here) < 0.7)) continue;
      const gain = closer + (inUse ? MOMENTUM : 0);
      if (!best || gain > best.gain) best = { cell, gain };
    }
    if (!best) return here;
    here = best.cell;
  }
}
