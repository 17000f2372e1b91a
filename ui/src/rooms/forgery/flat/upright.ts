import type { ShadowWall } from '~/bindings';
import type { Wall } from '../model/walls';

/** The walls from left to right, as the player meets them. */
export const READING_ORDER: ShadowWall[] = ['left', 'right', 'floor'];

/** The spot that someone in the room sees in this column and row, with the first row on top. And the reverse. */
export const spotSeen = (wall: Wall, column: number, row: number): [number, number] => [
  wall.side === 'left' ? wall.width - 1 - column : column,
  wall.side === 'floor' ? row : wall.height - 1 - row,
];

/** Reads a wall as someone in the room sees it. */
export const upright = (wall: Wall) => (column: number, row: number) =>
  wall.at(...spotSeen(wall, column, row));
