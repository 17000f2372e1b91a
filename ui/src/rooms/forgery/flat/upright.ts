import type { ShadowWall } from '~/bindings';
import type { Wall } from '../model/walls';

/** The walls from left to right, as the player meets them. */
export const READING_ORDER: ShadowWall[] = ['left', 'right', 'floor'];

/** Reads a wall as someone in the room sees it, with the first row on top. */
export function upright(wall: Wall) {
  return (column: number, row: number) =>
    wall.at(
      wall.side === 'left' ? wall.width - 1 - column : column,
      wall.side === 'floor' ? row : wall.height - 1 - row,
    );
}
