// Generated from the Rust types by `cargo xtask bindings`.

/**
 * Which star the player is after.
 */
export type ShadowAim = "match" | "fewest" | "most";

/**
 * The reply to a [`Query`].
 */
export type ShadowAnswer = { "is": "stray", 
/**
 * The block.
 */
cell: [number, number, number], } | { "is": "spare", 
/**
 * The block.
 */
cell: [number, number, number], } | { "is": "add", 
/**
 * The empty cell.
 */
cell: [number, number, number], } | { "is": "done" } | { "is": "impossible" } | { "is": "goals" } & ShadowGoals;

/**
 * A direction in the grid.
 */
export type ShadowAxis = "x" | "y" | "z";

/**
 * Blocks of one material.
 */
export type ShadowBlocks = { 
/**
 * What they are made of.
 */
material: ShadowMaterial, 
/**
 * Where they are.
 */
cells: Array<[number, number, number]>, };

/**
 * Blocks in a grid. Each is inside it, and no cell holds two.
 */
export type ShadowDesign = { size: ShadowSize, blocks: Array<ShadowBlocks>, };

/**
 * What an edit changed, and nothing else.
 */
export type ShadowEvent = { "is": "added" } & ShadowBlocks | { "is": "painted" } & ShadowBlocks | { "is": "erased", 
/**
 * Where they were.
 */
cells: Array<[number, number, number]>, } | { "is": "shaded", 
/**
 * Their new looks.
 */
patches: Array<ShadowPatch>, } | { "is": "rebuilt", 
/**
 * The board now.
 */
scene: ShadowScene, };

/**
 * The block counts that earn the second and third stars.
 */
export type ShadowGoals = { 
/**
 * The fewest blocks known to match the shadows.
 */
fewest: number, 
/**
 * Whether no fewer can.
 */
proven: boolean, 
/**
 * The most blocks that match the shadows.
 */
most: number, };

/**
 * One edit, and so one undo step. An edit that would change nothing is refused.
 */
export type ShadowInput = { "is": "add", 
/**
 * What the new blocks are made of.
 */
material: ShadowMaterial, 
/**
 * Any corner.
 */
from: [number, number, number], 
/**
 * The opposite corner: the same cell for a single block.
 */
to: [number, number, number], 
/**
 * Also takes in the box's reflection across the middle of this axis.
 */
mirror?: ShadowAxis, } | { "is": "erase", 
/**
 * Any corner.
 */
from: [number, number, number], 
/**
 * The opposite corner: the same cell for a single block.
 */
to: [number, number, number], 
/**
 * Also takes in the box's reflection across the middle of this axis.
 */
mirror?: ShadowAxis, } | { "is": "paint", 
/**
 * What they become.
 */
material: ShadowMaterial, 
/**
 * Any corner.
 */
from: [number, number, number], 
/**
 * The opposite corner: the same cell for a single block.
 */
to: [number, number, number], 
/**
 * Also takes in the box's reflection across the middle of this axis.
 */
mirror?: ShadowAxis, } | { "is": "clear" } | { "is": "load", 
/**
 * The new build.
 */
design: ShadowDesign, } | { "is": "flip", 
/**
 * The direction that is reversed.
 */
axis: ShadowAxis, } | { "is": "resize", 
/**
 * The new size.
 */
size: ShadowSize, };

/**
 * A block's look: a name, or a flat colour written `#rrggbb`.
 */
export type ShadowMaterial = "wood" | "normal" | "marble" | "gold" | "glass" | "brick" | "steel" | "jade" | `#${string}`;

/**
 * A spot of a wall and its look.
 */
export type ShadowPatch = { 
/**
 * Which wall.
 */
wall: ShadowWall, 
/**
 * Where on it.
 */
at: [number, number], 
/**
 * How it looks.
 */
shade: ShadowShade, };

/**
 * A level's outlines.
 */
export type ShadowPreview = { 
/**
 * The right wall, the left wall and perhaps the floor, each as rows of `X` and `.` from the top.
 */
walls: Array<Array<string>>, };

/**
 * A question about the board.
 */
export type ShadowQuery = { "is": "hint", 
/**
 * Where it should lead.
 */
aim: ShadowAim, } | { "is": "goals" };

/**
 * The whole board.
 */
export type ShadowScene = { 
/**
 * The grid and its blocks.
 */
design: ShadowDesign, 
/**
 * The walls that catch shadows: right and left, and perhaps the floor.
 */
walls: Array<ShadowWall>, 
/**
 * Every spot that is not blank.
 */
patches: Array<ShadowPatch>, 
/**
 * None in the workshop and in an impossible level.
 */
goals: ShadowGoals | null, 
/**
 * The spots that no block can cover without a stray shadow.
 */
impossible: Array<ShadowPatch>, };

/**
 * How a spot of a wall looks.
 */
export type ShadowShade = "blank" | "missing" | "covered" | "stray";

/**
 * A grid's extent along x, y and z, each from 1 to [`MAX_SIDE`].
 */
export type ShadowSize = [number, number, number];

/**
 * The running totals.
 */
export type ShadowView = { 
/**
 * Blocks standing.
 */
blocks: number, 
/**
 * Spots still to be covered.
 */
missing: number, 
/**
 * Spots in shadow that should be lit.
 */
stray: number, };

/**
 * A surface that catches a shadow.
 */
export type ShadowWall = "right" | "left" | "floor";

export type shadowRulesTypes = {
  "shadow": { input: ShadowInput; scene: ShadowScene; view: ShadowView; event: ShadowEvent; query: ShadowQuery; answer: ShadowAnswer; preview: ShadowPreview };
};
