import { clamp, turnBetween, type Point } from '~/gestures';
import { dot, plus, vec, type Vec3 } from '../model/grid';

export interface Viewport {
  width: number;
  height: number;
}

/** Where the camera stands. At yaw 0 it faces the right wall, and a quarter turn on, the left. */
export interface Pose {
  yaw: number;
  pitch: number;
  zoom: number;
  /** In cells, along the screen's axes. */
  panX: number;
  panY: number;
  /** 0 frames the whole room and 1 the build alone. */
  closeUp: number;
}

export const HOME: Pose = { yaw: Math.PI / 4, pitch: 0.54, zoom: 1, panX: 0, panY: 0, closeUp: 0 };

const RADIANS_PER_PIXEL = 0.008;
const LOWEST_PITCH = 0.08;
const SMALLEST_ZOOM = 0.6;

export const closestZoom = (size: Vec3) => Math.max(2.5, Math.max(...size) / 4);

/** The room's measurements in cells. They grow with the grid, so that every size is framed alike. */
export function measureRoom(size: Vec3) {
  const unit = Math.max(...size, 3) / 5;
  return { unit, gap: 2.3 * unit, rim: 0.25 * unit, plinth: 0.7 * unit };
}

/** An orthographic camera. Parallel rays make a build, seen square on, exactly its shadow. */
export class View {
  readonly right: Vec3;
  readonly up: Vec3;
  /** From the scene towards the eye. */
  readonly back: Vec3;
  /** The point in the middle of the screen. */
  readonly centre: Vec3;
  /** Pixels to a cell. */
  readonly scale: number;

  constructor(
    readonly size: Vec3,
    readonly pose: Pose,
    readonly viewport: Viewport,
  ) {
    ({ right: this.right, up: this.up, back: this.back } = basis(pose));
    const room = roomCorners(size);
    const wide = { ...frame(room, pose, viewport), scale: frame(room, HOME, viewport).scale };
    const close = frame(corners([0, 0, 0], size), pose, viewport);
    close.scale *= 0.7;
    const blend = (key: keyof typeof wide) => wide[key] + (close[key] - wide[key]) * pose.closeUp;

    this.scale = blend('scale') * pose.zoom;
    const middle = vec((axis) => size[axis] / 2);
    const across = blend('x') + pose.panX - dot(middle, this.right);
    const above = blend('y') + pose.panY - dot(middle, this.up);
    this.centre = plus(plus(middle, this.right, across), this.up, above);
  }

  /** Where a point of the room appears, in pixels from the top left. */
  project(point: Vec3): Point {
    const offset = plus(point, this.centre, -1);
    return {
      x: this.viewport.width / 2 + dot(offset, this.right) * this.scale,
      y: this.viewport.height / 2 - dot(offset, this.up) * this.scale,
    };
  }

  /** A point that appears at this pixel. The others lie along `back` from it. */
  unproject({ x, y }: Point): Vec3 {
    const across = (x - this.viewport.width / 2) / this.scale;
    const above = (this.viewport.height / 2 - y) / this.scale;
    return plus(plus(this.centre, this.right, across), this.up, above);
  }

  /** The pose after dragging the room round by this many pixels. */
  orbited(dx: number, dy: number): Pose {
    const { yaw, pitch } = this.pose;
    return {
      ...this.pose,
      yaw: yaw - dx * RADIANS_PER_PIXEL,
      pitch: clamp(pitch + dy * RADIANS_PER_PIXEL, LOWEST_PITCH, Math.PI / 2),
    };
  }

  /** The pose after zooming about a pixel, and then sliding the room by `slide` pixels. */
  zoomed(factor: number, about: Point, slide: Point = { x: 0, y: 0 }): Pose {
    const side = Math.max(...this.size);
    const zoom = clamp(this.pose.zoom * factor, SMALLEST_ZOOM, closestZoom(this.size));
    const scale = (this.scale * zoom) / this.pose.zoom;
    const drift = 1 / this.scale - 1 / scale;
    const panX = this.pose.panX + (about.x - this.viewport.width / 2) * drift - slide.x / scale;
    const panY = this.pose.panY - (about.y - this.viewport.height / 2) * drift + slide.y / scale;
    // The reach shrinks with the zoom, so zooming out always brings the build back.
    const reach = side * Math.max(0, 1.2 - 0.8 / zoom);
    return { ...this.pose, zoom, panX: clamp(panX, -reach, reach), panY: clamp(panY, -reach, reach) };
  }
}

/** The pose a share `t` of the way from one to another, turning the short way round. */
export function between(from: Pose, to: Pose, t: number): Pose {
  const mix = (key: keyof Pose) => from[key] + (to[key] - from[key]) * t;
  return {
    yaw: from.yaw + turnBetween(from.yaw, to.yaw) * t,
    pitch: mix('pitch'),
    zoom: mix('zoom'),
    panX: mix('panX'),
    panY: mix('panY'),
    closeUp: mix('closeUp'),
  };
}

function basis({ yaw, pitch }: Pose): Record<'right' | 'up' | 'back', Vec3> {
  const [sinYaw, cosYaw] = [Math.sin(yaw), Math.cos(yaw)];
  const [sinPitch, cosPitch] = [Math.sin(pitch), Math.cos(pitch)];
  return {
    right: [cosYaw, 0, -sinYaw],
    up: [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch],
    back: [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch],
  };
}

function corners(low: Vec3, high: Vec3): Vec3[] {
  return Array.from({ length: 8 }, (_, bits) => vec((axis) => ((bits >> axis) & 1 ? high : low)[axis]));
}

function roomCorners([x, y, z]: Vec3): Vec3[] {
  const { gap, rim, plinth } = measureRoom([x, y, z]);
  return [
    ...corners([-rim, -plinth, -rim], [x + rim, 0, z + rim]),
    ...corners([-rim, 0, -gap], [x + rim, y + 3 * rim, -gap]),
    ...corners([-gap, 0, -rim], [-gap, y + 3 * rim, z + rim]),
  ];
}

/** The middle of these points on the screen's axes, and the scale at which they just fit. */
function frame(points: Vec3[], pose: Pose, { width, height }: Viewport) {
  const { right, up } = basis(pose);
  const range = (axis: Vec3) => {
    const along = points.map((point) => dot(point, axis));
    const [low, high] = [Math.min(...along), Math.max(...along)];
    return { middle: (low + high) / 2, length: high - low };
  };
  const [across, above] = [range(right), range(up)];
  const scale = Math.min((width * 0.98) / across.length, (height * 0.96) / above.length);
  return { x: across.middle, y: above.middle, scale };
}
