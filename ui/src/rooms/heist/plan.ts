import type { HeistCell, HeistFacing, HeistTile } from '~/bindings';
import { clamp, type Point } from '~/gestures';

/** Clockwise from the right. */
export const FACINGS: readonly HeistFacing[] = ['E', 'SE', 'S', 'SW', 'W', 'NW', 'N', 'NE'];
/** A map nearer to square than this is never turned. */
const OBLONG = 1.15;

export const isSame = (a: HeistCell | null | undefined, b: HeistCell) => a?.[0] === b[0] && a[1] === b[1];
export const tileAt = (tiles: HeistTile[][], [x, y]: HeistCell) => tiles[y]?.[x];

/** The cells after `from` on a line to `to`, each beside the last, so that a quick stroke has no gaps. */
export function cellsBetween(from: HeistCell, to: HeistCell): HeistCell[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(across) + Math.abs(down);
  return Array.from({ length }, (_, index) => {
    const stepsAcross = Math.round((Math.abs(across) * (index + 1)) / length);
    return [from[0] + Math.sign(across) * stepsAcross, from[1] + Math.sign(down) * (index + 1 - stepsAcross)];
  });
}

/** The cells of the rectangle with these opposite corners. */
export function cellsWithin(from: HeistCell, to: HeistCell): HeistCell[] {
  const span = (a: number, b: number) =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, index) => Math.min(a, b) + index);
  return span(from[1], to[1]).flatMap((y) => span(from[0], to[0]).map((x): HeistCell => [x, y]));
}

export function fitsBetterTurned(tiles: HeistTile[][], isScreenWide: boolean): boolean {
  const [width, height] = [tiles[0]?.length ?? 0, tiles.length];
  return isScreenWide ? height > width * OBLONG : width > height * OBLONG;
}

/**
 * A map as it lies on the screen, perhaps turned a quarter clockwise.
 * A cell is the rules' name for a place, and a square is the screen's.
 */
export class Plan {
  readonly isTurned: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly #tiles: HeistTile[][];

  constructor(tiles: HeistTile[][], isTurned: boolean) {
    const [width, height] = [tiles[0]?.length ?? 0, tiles.length];
    this.#tiles = tiles;
    this.isTurned = isTurned;
    [this.columns, this.rows] = this.isTurned ? [height, width] : [width, height];
  }

  readonly squareOf = ([x, y]: HeistCell): Point =>
    this.isTurned ? { x: this.columns - 1 - y, y: x } : { x, y };

  /** The cell of the nearest square on the map. */
  cellOf(place: Point): HeistCell {
    const x = clamp(Math.round(place.x), 0, this.columns - 1);
    const y = clamp(Math.round(place.y), 0, this.rows - 1);
    return this.isTurned ? [y, this.columns - 1 - x] : [x, y];
  }

  get middle(): HeistCell {
    return this.cellOf({ x: (this.columns - 1) / 2, y: (this.rows - 1) / 2 });
  }

  /** The cell one step across the screen from `cell`. */
  beside(cell: HeistCell, step: Point): HeistCell {
    const { x, y } = this.squareOf(cell);
    return this.cellOf({ x: x + step.x, y: y + step.y });
  }

  degreesOf(facing: HeistFacing): number {
    return (FACINGS.indexOf(facing) * 45 + (this.isTurned ? 90 : 0)) % 360;
  }

  isWall(square: Point): boolean {
    const isOutside = square.x < 0 || square.y < 0 || square.x >= this.columns || square.y >= this.rows;
    return isOutside || tileAt(this.#tiles, this.cellOf(square)) === 'wall';
  }

  cellsOf(wanted: HeistTile): HeistCell[] {
    return this.things().flatMap(({ tile, cell }) => (tile === wanted ? [cell] : []));
  }

  /** All that is neither floor nor wall. */
  things(): { tile: HeistTile; cell: HeistCell }[] {
    return this.#tiles.flatMap((row, y) =>
      row.flatMap((tile, x) =>
        tile === 'floor' || tile === 'wall' ? [] : [{ tile, cell: [x, y] as HeistCell }],
      ),
    );
  }
}
