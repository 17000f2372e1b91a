import { clamp, type GestureHandlers, type Point } from '~/gestures';
import { cue } from '~/sound';
import {
  inside,
  nearestInside,
  plus,
  single,
  vec,
  type Axis,
  type Box,
  type Grid,
  type Vec3,
} from '../model/grid';
import type { Camera } from '../stage/camera.svelte';
import { pick } from '../stage/pick';
import { HOME, View, type Pose, type Viewport } from '../stage/view';
import type { Controls } from './controls.svelte';
import { AXES, moved } from './lines';
import { sounds } from './sounds';

/** With fewer pixels to a cell, a face is narrower than a finger, and the first tap only aims. */
const SURE_SCALE = 52;
const ZOOM_PER_NOTCH = 1.15;
/** A finger that strays this many cells to the side of its line lets go of it. */
const LET_GO = 2;

/** For each way of slicing, a view that favours the cut face. */
const ANGLES = [
  { yaw: 0.98, pitch: 0.5 },
  { yaw: 0.66, pitch: 0.72 },
  { yaw: 0.59, pitch: 0.5 },
] as const;
const CLOSE_ZOOM = 1.3;

export const SHOWCASE: Pose = { ...HOME, yaw: 0.68, pitch: 0.4, closeUp: 1, zoom: 1.18 };

/** Shows the room if the blocks are then large enough to read and to tap, and otherwise comes as close as that takes. */
export function homeOf(size: Vec3, axis: Axis, viewport: Viewport, isGlass: boolean): Pose {
  const wide = { ...HOME, ...ANGLES[axis] };
  // Glass has its clues only on the walls.
  if (isGlass) return { ...HOME, zoom: 0.98 };
  const scaleOf = (pose: Pose) => new View(size, pose, viewport).scale;
  const [far, near] = [scaleOf(wide), scaleOf({ ...wide, closeUp: 1, zoom: CLOSE_ZOOM })];
  const share = near > far ? clamp((SURE_SCALE * 1.2 - far) / (near - far), 0, 1) : 0;
  return { ...wide, closeUp: share, zoom: 1 + (CLOSE_ZOOM - 1) * share };
}

interface Scene {
  view: View;
  grid: Grid;
  /** The cells that are not cut away. */
  shown: Box;
}

/** Fingers on the stage. A drag always turns the view, unless a hold on a block has taken up the tool first. */
export function solidGestures(controls: Controls, camera: Camera, scene: () => Scene): GestureHandlers {
  let isTurning = false;
  let held: { cell: Vec3; start: Point } | undefined;

  function targetAt(pixel: Point): { cell: Vec3; facing?: Axis } | undefined {
    const { view, grid } = scene();
    const hit = controls.isLocked ? undefined : pick(grid, view, pixel);
    if (hit && hit.cell[1] >= 0)
      return { cell: hit.cell, facing: AXES.find((axis) => hit.normal[axis] !== 0) };
    if (!controls.sheet.isGlass || controls.isLocked) return undefined;
    const [{ axis }, origin] = [controls.plane, view.unproject(pixel)];
    const point = plus(origin, view.back, (controls.layer - origin[axis]) / view.back[axis]);
    const cell = moved(
      vec((each) => Math.floor(point[each])),
      axis,
      controls.layer,
    );
    return inside(grid.size, cell) ? { cell } : undefined;
  }

  /** The line from `cell` along whichever axis lies nearest to the drag on the screen. */
  function stretch(cell: Vec3, dragged: Point): Box | undefined {
    const { view, shown } = scene();
    const ways = AXES.map((axis) => {
      const [x, y] = [view.right[axis] * view.scale, -view.up[axis] * view.scale];
      const cells = (dragged.x * x + dragged.y * y) / Math.max(x * x + y * y, 1);
      return { axis, cells, miss: Math.hypot(dragged.x - cells * x, dragged.y - cells * y) / view.scale };
    });
    const { axis, cells, miss } = ways.reduce((best, way) => (way.miss < best.miss ? way : best));
    const to = nearestInside(plus(shown.to, [1, 1, 1]), moved(cell, axis, cell[axis] + Math.round(cells)));
    return miss > LET_GO ? undefined : { from: cell, to };
  }

  function letGo() {
    held = controls.stroke = undefined;
    isTurning = false;
  }

  return {
    hover: (pixel) => controls.hover(pixel && targetAt(pixel)?.cell),
    tap(pixel) {
      const target = targetAt(pixel);
      if (!target) return void (controls.aimed = undefined);
      if (!controls.confirms(target.cell, scene().view.scale < SURE_SCALE)) return;
      controls.hold(single(target.cell));
      controls.commit(target.facing);
    },
    hold(pixel) {
      const target = !held && !isTurning && targetAt(pixel);
      if (!target) return;
      held = { cell: target.cell, start: pixel };
      controls.hold(single(target.cell));
      cue(sounds.armed);
    },
    drag(at, delta) {
      isTurning = !held;
      if (!held) return void (camera.pose = scene().view.orbited(delta.x, delta.y));
      const stroke = stretch(held.cell, { x: at.x - held.start.x, y: at.y - held.start.y });
      if (stroke) controls.hold(stroke);
      else controls.stroke = undefined;
    },
    // A finger that only rested has changed its mind.
    dragEnd: () => held && controls.commit(),
    release: letGo,
    cancel: letGo,
    pinch({ centre, pan, scale, twist }) {
      const pose = scene().view.zoomed(scale, centre, pan);
      camera.pose = { ...pose, yaw: pose.yaw + twist };
    },
    wheel: (at, notches) => (camera.pose = scene().view.zoomed(ZOOM_PER_NOTCH ** -notches, at)),
  };
}
