import { TEXTURE_SIDE } from '../model/materials';

/** The side of a cell in every flat drawing, so that textures need no scaling. */
export const CELL = TEXTURE_SIDE;

/** One path for each kind of cell, with neighbours in a row merged. `undefined` is left out. */
export function pathsByKind<Kind>(
  columns: number,
  rows: number,
  kindAt: (column: number, row: number) => Kind | undefined,
) {
  const paths = new Map<Kind, string>();
  for (let row = 0; row < rows; row++) {
    for (let start = 0, end = 1; start < columns; start = end++) {
      const kind = kindAt(start, row);
      while (end < columns && kindAt(end, row) === kind) end++;
      if (kind === undefined) continue;
      const length = (end - start) * CELL;
      paths.set(kind, `${paths.get(kind) ?? ''}M${start * CELL} ${row * CELL}h${length}v${CELL}h${-length}z`);
    }
  }
  return paths;
}

/** The border between the cells that `holds` and those that it does not. */
export function outline(columns: number, rows: number, holds: (column: number, row: number) => boolean) {
  const at = (column: number, row: number) =>
    column >= 0 && row >= 0 && column < columns && row < rows && holds(column, row);
  let path = '';
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const here = at(column, row);
      if (here !== at(column - 1, row)) path += `M${column * CELL} ${row * CELL}v${CELL}`;
      if (here !== at(column, row - 1)) path += `M${column * CELL} ${row * CELL}h${CELL}`;
    }
  }
  return path;
}

export function gridLines(columns: number, rows: number) {
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column * CELL} 0v${rows * CELL}`);
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}h${columns * CELL}`);
  return [...down, ...across].join('');
}
