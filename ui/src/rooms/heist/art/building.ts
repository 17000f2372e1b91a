import type { Point } from '~/gestures';
import { CELL, filled, outlined, whim } from './shapes';

export interface Walls {
  columns: number;
  rows: number;
  /** True outside the map too. */
  isWall(square: Point): boolean;
}

export interface Rug extends Point {
  width: number;
  height: number;
}

/** How much of a wall's square shows its face. The rest is its top. */
const FACE = 27;
const SHADE = 9;
const SMALLEST_RUG = 3;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** Turns a map of walls into a museum: a few long paths, and places for its decoration. */
export function build(walls: Walls) {
  const squares = Array.from({ length: walls.columns * walls.rows }, (_, index) => ({
    x: index % walls.columns,
    y: Math.floor(index / walls.columns),
  }));
  const standsAlone = ({ x, y }: Point) => AROUND.every((by) => !walls.isWall({ x: x + by.x, y: y + by.y }));
  const isMasonry = (x: number, y: number) => walls.isWall({ x, y }) && !standsAlone({ x, y });

  const open = squares.filter(({ x, y }) => !isMasonry(x, y));
  const faces = open.filter(({ x, y }) => y > 0 && isMasonry(x, y - 1)).map(({ x, y }) => ({ x, y: y - 1 }));
  const band = (top: number, height: number) =>
    faces.map(({ x, y }) => `M${x * CELL} ${y * CELL + top}h${CELL}v${height}h${-CELL}z`).join('');
  const sideShades = open
    .filter(({ x, y }) => isMasonry(x - 1, y))
    .map(({ x, y }) => `M${x * CELL} ${y * CELL}h${SHADE}v${CELL}h${-SHADE}z`);

  return {
    floor: filled(open),
    edges: outlined(open),
    faces: band(CELL - FACE, FACE),
    cornices: band(CELL - FACE - 3, 3),
    skirting: band(CELL - 5, 5),
    shade: band(CELL, SHADE) + sideShades.join(''),
    paintings: faces.filter((square) => (square.x + square.y) % 2 === 0 || whim(square) % 4 === 0),
    statues: open.filter((square) => walls.isWall(square)),
    rugs: layRugs(squares, walls),
  };
}

/** Gives every room that is large enough one rug. */
function layRugs(squares: Point[], walls: Walls): Rug[] {
  const covered = new Set<number>();
  const rowOf = (x: number, y: number, width: number) =>
    Array.from({ length: width }, (_, by) => ({ x: x + by, y }));
  const isFree = (square: Point) =>
    !walls.isWall(square) && !covered.has(square.y * walls.columns + square.x);
  const fits = (x: number, y: number, width: number, height: number) =>
    Array.from({ length: height }).every((_, by) => rowOf(x, y + by, width).every(isFree));

  const rugs: Rug[] = [];
  for (const { x, y } of squares) {
    let [width, height] = [SMALLEST_RUG, SMALLEST_RUG];
    if (!isFree({ x, y }) || !fits(x, y, width, height)) continue;
    while (fits(x + width, y, 1, height)) width++;
    while (fits(x, y + height, width, 1)) height++;
    for (let by = 0; by < height; by++) {
      for (const square of rowOf(x, y + by, width)) covered.add(square.y * walls.columns + square.x);
    }
    rugs.push({ x, y, width, height });
  }
  return rugs;
}
