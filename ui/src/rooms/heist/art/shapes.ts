import type { Point } from '~/gestures';

/** The side of a cell in the drawing. Every piece of art is drawn round (0, 0) to this size. */
export const CELL = 40;

export const centreOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });

export const keyOf = ({ x, y }: Point) => `${x} ${y}`;

export function placed(square: Point): string {
  const { x, y } = centreOf(square);
  return `translate(${x} ${y})`;
}

export function polyline(squares: Point[]): string {
  return squares.map((square) => `${centreOf(square).x},${centreOf(square).y}`).join(' ');
}

/** Path data that fills these squares. */
export function filled(squares: Point[]): string {
  return squares.map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}z`).join('');
}

/** Path data for a band across these squares, measured from their tops. Those that follow on in a row merge. */
export function banded(squares: Point[], top = 0, bottom = CELL): string {
  let [path, length] = ['', 0];
  squares.forEach(({ x, y }, index) => {
    const next = squares[index + 1];
    length += CELL;
    if (next?.x === x + 1 && next.y === y) return;
    path += `M${(x + 1) * CELL - length} ${y * CELL + top}h${length}v${bottom - top}h${-length}z`;
    length = 0;
  });
  return path;
}

/** Path data for the edges where these squares meet others. */
export function outlined(squares: Point[]): string {
  const inside = new Set(squares.map(keyOf));
  let path = '';
  for (const { x, y } of squares) {
    const [left, top] = [x * CELL, y * CELL];
    if (!inside.has(`${x} ${y - 1}`)) path += `M${left} ${top}h${CELL}`;
    if (!inside.has(`${x} ${y + 1}`)) path += `M${left} ${top + CELL}h${CELL}`;
    if (!inside.has(`${x - 1} ${y}`)) path += `M${left} ${top}v${CELL}`;
    if (!inside.has(`${x + 1} ${y}`)) path += `M${left + CELL} ${top}v${CELL}`;
  }
  return path;
}
