import type { ShadowPatch, ShadowWall } from '~/bindings';
import { dot, type Vec3 } from './grid';

/** What a cell of a wall shows, as the byte that the shaders read. */
export const Shade = { blank: 0, missing: 1, covered: 2, stray: 3, impossible: 4 } as const;
export type ShadeName = keyof typeof Shade;
const SHADE_NAMES = Object.keys(Shade) as ShadeName[];

export const isLit = (shade: ShadeName) => shade === 'blank' || shade === 'stray';

/** The directions in which each wall's columns and rows run, and the way it faces. */
export const SIDES: Record<ShadowWall, Record<'across' | 'upward' | 'facing', Vec3>> = {
  right: { across: [1, 0, 0], upward: [0, 1, 0], facing: [0, 0, 1] },
  left: { across: [0, 0, 1], upward: [0, 1, 0], facing: [1, 0, 0] },
  floor: { across: [1, 0, 0], upward: [0, 0, 1], facing: [0, 1, 0] },
};

/** The shades that the rules last reported for one wall. */
export class Wall {
  readonly width: number;
  readonly height: number;
  readonly shades: Uint8Array;

  constructor(
    readonly side: ShadowWall,
    size: Vec3,
  ) {
    this.width = dot(size, SIDES[side].across);
    this.height = dot(size, SIDES[side].upward);
    this.shades = new Uint8Array(this.width * this.height);
  }

  at(column: number, row: number): ShadeName {
    return SHADE_NAMES[this.shades[row * this.width + column] ?? 0] ?? 'blank';
  }

  rowHas(row: number, shade: ShadeName) {
    return this.shades.subarray(row * this.width, (row + 1) * this.width).includes(Shade[shade]);
  }

  /** The shade of the place on this wall that is in line with `cell`. */
  behind(cell: Vec3) {
    const { across, upward } = SIDES[this.side];
    return this.at(dot(cell, across), dot(cell, upward));
  }

  set([column, row]: ShadowPatch['at'], shade: ShadeName) {
    this.shades[row * this.width + column] = Shade[shade];
  }
}

export type Walls = Record<ShadowWall, Wall>;

export function wallsOf(size: Vec3, patches: ShadowPatch[]): Walls {
  const walls = {
    right: new Wall('right', size),
    left: new Wall('left', size),
    floor: new Wall('floor', size),
  };
  for (const { wall, at, shade } of patches) walls[wall].set(at, shade);
  return walls;
}
