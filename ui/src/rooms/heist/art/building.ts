import { clamp, type Point } from '~/gestures';
import { CELL } from './shapes';

export interface Walls {
  columns: number;
  rows: number;
  /** True outside the map too. */
  isWall(square: Point): boolean;
}

interface Size {
  width: number;
  height: number;
}
export type Patch = Point & Size;

/** Where a wall's face begins in its square. Above that is its top. */
export const FACE_TOP = CELL / 4;
const SMALLEST_RUG = { width: 3, height: 3 };
const FIXTURE_SIZES = [
  { width: 3, height: 2 },
  { width: 2, height: 1 },
];
/** A setting has few fixtures, and each is a drawing of its own, so they are thinned out. */
const SQUARES_A_FIXTURE = 40;
const FEWEST_FIXTURES = 4;
const MOST_FIXTURES = 24;

const squaresIn = ({ x, y, width, height }: Patch): Point[] =>
  Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));

const squaresOf = ({ columns, rows }: Walls) => squaresIn({ x: 0, y: 0, width: columns, height: rows });

/** Sorts a map's squares by how they are drawn, each list in reading order. */
export function survey(walls: Walls) {
  const isWall = (x: number, y: number) => walls.isWall({ x, y });
  const isMasonry = ({ x, y }: Point) =>
    isWall(x, y) && (isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1));
  const squares = squaresOf(walls);
  const masonry = squares.filter(isMasonry);
  const floor = squares.filter((square) => !walls.isWall(square));

  return {
    floor,
    masonry,
    /** Blocks of wall that stand alone. */
    blocks: squares.filter((square) => walls.isWall(square) && !isMasonry(square)),
    faces: masonry.filter(({ x, y }) => !isWall(x, y + 1)),
    /** Light comes from the top left. */
    shadedFromAbove: floor.filter(({ x, y }) => isWall(x, y - 1)),
    shadedFromLeft: floor.filter(({ x, y }) => isWall(x - 1, y)),
  };
}

/** Hands out patches of the squares that `suit`, none of them twice. */
function allotment({ columns }: Walls, suits: (square: Point) => boolean) {
  const taken = new Set<number>();
  const isFree = (square: Point) => suits(square) && !taken.has(square.y * columns + square.x);
  return {
    fits: (patch: Patch) => isFree(patch) && squaresIn(patch).every(isFree),
    take(patch: Patch): Patch {
      for (const { x, y } of squaresIn(patch)) taken.add(y * columns + x);
      return patch;
    },
  };
}

/** Gives every room that is large enough one rug. */
export function layRugs(walls: Walls): Patch[] {
  const floor = allotment(walls, (square) => !walls.isWall(square));
  return squaresOf(walls).flatMap(({ x, y }) => {
    let { width, height } = SMALLEST_RUG;
    if (!floor.fits({ x, y, width, height })) return [];
    while (floor.fits({ x: x + width, y, width: 1, height })) width++;
    while (floor.fits({ x, y: y + height, width, height: 1 })) height++;
    return floor.take({ x, y, width, height });
  });
}

/** Finds room on top of the thick masses of wall, clear of their faces and of the front. */
export function placeFixtures(walls: Walls): Patch[] {
  const isTop = ({ x, y }: Point) =>
    x < walls.columns && y < walls.rows - 1 && walls.isWall({ x, y }) && walls.isWall({ x, y: y + 1 });
  const tops = allotment(walls, isTop);
  const squares = squaresOf(walls);
  const fixtures: Patch[] = [];
  for (const size of FIXTURE_SIZES) {
    for (const square of squares) {
      const patch = { ...square, ...size };
      if (!tops.fits(patch)) continue;
      fixtures.push(patch);
      // A bare margin keeps them from crowding.
      tops.take({ ...patch, width: patch.width + 1, height: patch.height + 1 });
    }
  }
  const most = clamp(squares.length / SQUARES_A_FIXTURE, FEWEST_FIXTURES, MOST_FIXTURES);
  return fixtures.filter((_, index) => index % Math.ceil(fixtures.length / most) === 0);
}
