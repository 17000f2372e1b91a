/** How many looks each repeated part has. */
export const KINDS = { floor: 3, top: 2, face: 7, front: 3, prop: 3, case: 3, fixture: 2 };

/**
 * What every setting draws, round (0, 0) and one square in size unless it says otherwise.
 * Red, gold and leaf green belong to danger, loot and cover, so scenery does without them.
 */
export type Part =
  /** Faint marks over the floor's colour. */
  | 'floor'
  /** The same for the top of a wall. */
  | 'top'
  /** What covers a wall's face, from y = -10 down. */
  | 'face'
  /** The outside of the nearest wall, from y = -30 down. */
  | 'front'
  /** Stands on a lone block of wall, and may rise to y = -31. */
  | 'prop'
  /** Lies on a mass of wall, two squares wide. */
  | 'fixture'
  /** Low, and always of pale blue glass. */
  | 'case'
  /** Always green, with room for a peephole above its middle. */
  | 'hideaway'
  | 'door'
  /** The way out, always teal, from y = -6 down. */
  | 'exit'
  /** Stands on the far wall, six squares wide. */
  | 'roof'
  /** Stands to the right of the front's foot, and mirrored to its left. */
  | 'flank'
  /** Stands on the horizon, from x = 0 to 240. */
  | 'skyline'
  /** Marks over the ground's colour, from (0, 0) to (80, 40). */
  | 'ground';

export interface PartProps {
  part: Part;
  /** Picks among its looks. */
  kind?: number;
}
