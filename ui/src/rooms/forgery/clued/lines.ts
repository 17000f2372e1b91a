import type { ShadowLine, ShadowWall } from '~/bindings';
import { around, vec, whole, type Axis, type Box, type Vec3 } from '../model/grid';

export const AXES = [0, 1, 2] as const;

/** The wall on which the rays along each axis fall. */
const WALLS = ['left', 'floor', 'right'] as const;
/** The axes of a spot's two numbers, on the wall of each axis. */
const SPOT_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
] as const;

export const axisOf = (wall: ShadowWall) => WALLS.indexOf(wall) as Axis;

export const moved = (cell: Vec3, axis: Axis, to: number) => vec((each) => (each === axis ? to : cell[each]));

/** The cell of a line that is nearest its wall. */
export function footOf({ wall, at }: Pick<ShadowLine, 'wall' | 'at'>): Vec3 {
  const [first, second] = SPOT_AXES[axisOf(wall)];
  return moved(moved([0, 0, 0], first, at[0]), second, at[1]);
}

export const lineBox = (size: Vec3, cell: Vec3, axis: Axis): Box => ({
  from: moved(cell, axis, 0),
  to: moved(cell, axis, size[axis] - 1),
});

export function layerBox(size: Vec3, axis: Axis, layer: number): Box {
  const { from, to } = whole(size);
  return { from: moved(from, axis, layer), to: moved(to, axis, layer) };
}

export function holds(box: Box, cell: Vec3) {
  const { from, to } = around(box);
  return AXES.every((axis) => from[axis] <= cell[axis] && cell[axis] <= to[axis]);
}

/** How the layers across an axis lie on the screen: as the stage shows them from that side. */
export class Plane {
  readonly across: Axis;
  readonly down: Axis;
  readonly columns: number;
  readonly rows: number;

  constructor(
    size: Vec3,
    readonly axis: Axis,
  ) {
    [this.across, this.down] = SPOT_AXES[axis];
    [this.columns, this.rows] = [size[this.across], size[this.down]];
  }

  cellAt(column: number, row: number, layer: number): Vec3 {
    const [across, down] = this.#flip(column, row);
    return vec((axis) => (axis === this.axis ? layer : axis === this.across ? across : down));
  }

  placeOf(cell: Vec3) {
    const [column, row] = this.#flip(cell[this.across], cell[this.down]);
    return { column, row };
  }

  #flip(column: number, row: number): [number, number] {
    return [
      this.axis === 0 ? this.columns - 1 - column : column,
      this.axis === 1 ? row : this.rows - 1 - row,
    ];
  }
}
