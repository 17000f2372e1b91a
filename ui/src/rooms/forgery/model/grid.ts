import { clamp } from '~/gestures';

/** x runs along the right wall, y is up and z runs along the left wall. */
export type Vec3 = readonly [x: number, y: number, z: number];
export type Axis = 0 | 1 | 2;

/** Every cell between two opposite corners, both included. */
export interface Box {
  from: Vec3;
  to: Vec3;
}

/** The outward directions of a cube's faces. Opposite faces are neighbours in the list. */
export const NORMALS = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
] as const satisfies Vec3[];

export const UP: Vec3 = NORMALS[2];

export const vec = (at: (axis: Axis) => number): Vec3 => [at(0), at(1), at(2)];
export const plus = (a: Vec3, b: Vec3, times = 1) => vec((axis) => a[axis] + b[axis] * times);
export const dot = (a: Vec3, b: Vec3) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const same = (a: Vec3, b: Vec3) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

export const inside = (size: Vec3, [x, y, z]: Vec3) =>
  x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];

export const nearestInside = (size: Vec3, cell: Vec3) => vec((axis) => clamp(cell[axis], 0, size[axis] - 1));

export const single = (cell: Vec3): Box => ({ from: cell, to: cell });
export const whole = (size: Vec3): Box => ({ from: [0, 0, 0], to: vec((axis) => size[axis] - 1) });

/** The part of layer `y` that lies over or under `box`. */
export const inLayer = ({ from, to }: Box, y: number): Box => ({
  from: [from[0], y, from[2]],
  to: [to[0], y, to[2]],
});

/** The smallest box around one or two, with `from` as its lowest corner. */
export function around(a: Box, b = a): Box {
  return {
    from: vec((axis) => Math.min(a.from[axis], a.to[axis], b.from[axis], b.to[axis])),
    to: vec((axis) => Math.max(a.from[axis], a.to[axis], b.from[axis], b.to[axis])),
  };
}

/** How many cells a box spans each way. */
export const extent = ({ from, to }: Box) => vec((axis) => Math.abs(to[axis] - from[axis]) + 1);

export function eachCell(box: Box, visit: (x: number, y: number, z: number) => void) {
  const { from, to } = around(box);
  for (let y = from[1]; y <= to[1]; y++)
    for (let z = from[2]; z <= to[2]; z++) for (let x = from[0]; x <= to[0]; x++) visit(x, y, z);
}

/** What each cell holds, as a material's look, or 0 for air. */
export class Grid {
  readonly cells: Uint32Array;

  constructor(readonly size: Vec3) {
    this.cells = new Uint32Array(size[0] * size[1] * size[2]);
  }

  index(x: number, y: number, z: number) {
    return (y * this.size[2] + z) * this.size[0] + x;
  }

  /** Everything outside the grid is air. */
  at(x: number, y: number, z: number) {
    const { size } = this;
    if (x < 0 || y < 0 || z < 0 || x >= size[0] || y >= size[1] || z >= size[2]) return 0;
    return this.cells[this.index(x, y, z)] ?? 0;
  }

  set(x: number, y: number, z: number, look: number) {
    this.cells[this.index(x, y, z)] = look;
  }

  /** The box around every cell that differs in `other`, a grid of the same size. */
  difference(other: Grid): Box | undefined {
    let [x0, y0, z0, x1, y1, z1] = [Infinity, Infinity, Infinity, -1, -1, -1];
    eachCell(whole(this.size), (x, y, z) => {
      const index = this.index(x, y, z);
      if (this.cells[index] === other.cells[index]) return;
      [x0, y0, z0] = [Math.min(x0, x), Math.min(y0, y), Math.min(z0, z)];
      [x1, y1, z1] = [Math.max(x1, x), Math.max(y1, y), Math.max(z1, z)];
    });
    return x1 < 0 ? undefined : { from: [x0, y0, z0], to: [x1, y1, z1] };
  }
}
