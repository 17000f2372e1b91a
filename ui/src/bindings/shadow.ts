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
cell: [number, number, number], } | { "is": "done" } | { "is": "impossible" } | { "is": "goals" } & ShadowGoals | { "is": "explained" } & ShadowHint;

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
 * What a spot of a wall says of the ray that falls on it.
 */
export type ShadowClue = { "is": "count", 
/**
 * How many.
 */
blocks: number, 
/**
 * Whether they are in two pieces or more. Otherwise they are in one.
 */
split: boolean, } | { "is": "shadow" } | { "is": "light", 
/**
 * A mix of [`Tint`]s.
 */
colours: number, };

/**
 * What a [`Move`] does to a cell.
 */
export type ShadowDeed = { "is": "chisel" } | { "is": "keep" } | { "is": "place", 
/**
 * Of this colour.
 */
colour: ShadowTint, } | { "is": "cross-out", 
/**
 * This colour.
 */
colour: ShadowTint, } | { "is": "reset" };

/**
 * How much of a hint to give.
 */
export type ShadowDepth = "look" | "reason" | "move";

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
scene: ShadowScene, } | { "is": "marked", 
/**
 * Where they are.
 */
cells: Array<[number, number, number]>, 
/**
 * Whether they are marked now.
 */
on: boolean, } | { "is": "pencilled" } & ShadowPencilled | { "is": "lines", 
/**
 * As they are now.
 */
lines: Array<ShadowLine>, } | { "is": "revealed", 
/**
 * What it turns out to be.
 */
figure: ShadowFigure, };

/**
 * What a level turns out to be.
 */
export type ShadowFigure = { 
/**
 * Such as "Teapot". It may be empty.
 */
name: string, 
/**
 * A line to read while it turns on its plinth. It may be empty.
 */
story: string, 
/**
 * The answer in its colours.
 */
design: ShadowDesign, };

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
 * The next step from the player's own position, or a mistake to mend first.
 */
export type ShadowHint = { 
/**
 * Whether it is about a mistake.
 */
is_mistake: boolean, 
/**
 * Where to look.
 */
place: ShadowPlace, 
/**
 * From [`Depth::Reason`] on.
 */
reason: ShadowReason | null, 
/**
 * At [`Depth::Move`].
 */
move: ShadowMove | null, };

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
size: ShadowSize, } | { "is": "mark", 
/**
 * False takes the marks off.
 */
on: boolean, 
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
mirror?: ShadowAxis, } | { "is": "pencil", 
/**
 * 1 for red, plus 2 for green, plus 4 for blue.
 */
colours: number, 
/**
 * False restores them.
 */
on: boolean, 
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
mirror?: ShadowAxis, } | { "is": "finish", 
/**
 * The wall that shows its clue.
 */
wall: ShadowWall, 
/**
 * Where on that wall.
 */
at: [number, number], } | { "is": "clear-zeros" } | { "is": "settle", 
/**
 * What is done.
 */
deed: ShadowDeed, 
/**
 * Where.
 */
cells: Array<[number, number, number]>, };

/**
 * A clue, where it is, and how its line stands.
 */
export type ShadowLine = { 
/**
 * The wall that shows it.
 */
wall: ShadowWall, 
/**
 * Where on that wall.
 */
at: [number, number], 
/**
 * What it says.
 */
clue: ShadowClue, 
/**
 * How the line stands.
 */
state: ShadowLineState, };

/**
 * How a line stands against its own clue.
 */
export type ShadowLineState = "open" | "ready" | "done" | "broken";

/**
 * A block's look: a name, or a flat colour written `#rrggbb`.
 */
export type ShadowMaterial = "wood" | "normal" | "marble" | "gold" | "glass" | "brick" | "steel" | "jade" | `#${string}`;

/**
 * The same thing done to some cells. With `is: "settle"` added, it is an input.
 */
export type ShadowMove = { 
/**
 * What is done.
 */
deed: ShadowDeed, 
/**
 * Where.
 */
cells: Array<[number, number, number]>, };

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
 * Empty cells that have the same colours crossed out.
 */
export type ShadowPencilled = { 
/**
 * All that is crossed out there now, as a mix of [`Tint`]s.
 */
crossed: number, 
/**
 * The cells.
 */
cells: Array<[number, number, number]>, };

/**
 * What a step looks at.
 */
export type ShadowPlace = { "is": "line", 
/**
 * The wall that shows the clue.
 */
wall: ShadowWall, 
/**
 * Where on that wall.
 */
at: [number, number], } | { "is": "layer", 
/**
 * The direction that crosses it.
 */
axis: ShadowAxis, 
/**
 * How far along that direction it is.
 */
at: number, } | { "is": "wall", 
/**
 * Which.
 */
wall: ShadowWall, } | { "is": "walls" } | { "is": "stock" };

/**
 * A level's outlines. Those of a counted or glass level would give its figure away, so until it is won they
 * are those of the uncut block.
 */
export type ShadowPreview = { variety: ShadowVariety, 
/**
 * The right wall, the left wall and perhaps the floor, each as rows of `X` and `.` from the top.
 */
walls: Array<Array<string>>, 
/**
 * What the level turned out to be, once it is won.
 */
figure?: ShadowFigure, };

/**
 * A question about the board.
 */
export type ShadowQuery = { "is": "hint", 
/**
 * Where it should lead.
 */
aim: ShadowAim, } | { "is": "goals" } | { "is": "explain", 
/**
 * How much of it.
 */
depth: ShadowDepth, };

/**
 * A kind of step, with its numbers.
 *
 * Its sentence has the key `deduce-why-` and then its `is`, and takes its fields as arguments.
 */
export type ShadowReason = { "is": "zero" } | { "is": "full", count: number, } | { "is": "reached", count: number, } | { "is": "overlap", count: number, } | { "is": "reach", count: number, } | { "is": "apart", count: number, } | { "is": "last-cell" } | { "is": "totals", total: number, rest: number, } | { "is": "absent", colour: ShadowTint, } | { "is": "stock-used", colour: ShadowTint, } | { "is": "stock-fits", colour: ShadowTint, count: number, } | { "is": "only-place", colour: ShadowTint, } | { "is": "no-gaps", colour: ShadowTint, count: number, } | { "is": "rays-counted", colour: ShadowTint, count: number, } | { "is": "crowded", colour: ShadowTint, } | { "is": "layers-counted", colour: ShadowTint, count: number, } | { "is": "mistake" } | { "is": "trial" };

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
impossible: Array<ShadowPatch>, 
/**
 * Only in a counted or glass level, which has no patches and no goals.
 */
sheet?: ShadowSheet, };

/**
 * How a spot of a wall looks.
 */
export type ShadowShade = "blank" | "missing" | "covered" | "stray";

/**
 * The clues and marks of a `counted` or `glass` level.
 */
export type ShadowSheet = { 
/**
 * Never plain.
 */
variety: ShadowVariety, 
/**
 * One for every spot of every wall.
 */
lines: Array<ShadowLine>, 
/**
 * The blocks that are marked to stay.
 */
marked: Array<[number, number, number]>, 
/**
 * The pencil marks.
 */
pencilled: Array<ShadowPencilled>, 
/**
 * The cells that the level gives away, whether they hold a block or not. They cannot be changed.
 */
given: Array<[number, number, number]>, 
/**
 * All the glass of the answer, in red, green and blue. `View::stock` has what is left.
 */
stock: [number, number, number] | null, 
/**
 * Only once the level is won.
 */
figure: ShadowFigure | null, };

/**
 * A grid's extent along x, y and z, each from 1 to [`MAX_SIDE`].
 */
export type ShadowSize = [number, number, number];

/**
 * A colour of glass. A mix of them is a number: 1 for red, plus 2 for green, plus 4 for blue.
 */
export type ShadowTint = "red" | "green" | "blue";

/**
 * Which kind of puzzle a level is.
 */
export type ShadowVariety = "plain" | "counted" | "glass";

/**
 * The running totals.
 */
export type ShadowView = { 
/**
 * Blocks standing.
 */
blocks: number, 
/**
 * Spots still to be covered, or clues still to be met.
 */
missing: number, 
/**
 * Spots in shadow that should be lit, or clues that are broken.
 */
stray: number, 
/**
 * The red, green and blue that are left, in a glass level. Below zero, too much is placed.
 */
stock?: [number, number, number], };

/**
 * A surface that catches a shadow.
 */
export type ShadowWall = "right" | "left" | "floor";

/**
 * One change to a sketch, and so one undo step. One that would change nothing is refused.
 */
export type SketchInput = { "is": "draw", 
/**
 * Which wall.
 */
wall: ShadowWall, 
/**
 * Where on it.
 */
spots: Array<[number, number]>, 
/**
 * Whether they become shadow.
 */
on: boolean, } | { "is": "floor", 
/**
 * Whether there is to be one.
 */
on: boolean, } | { "is": "resize", 
/**
 * The new size.
 */
size: ShadowSize, } | { "is": "trim" } | { "is": "clear" };

export type shadowRulesTypes = {
  "shadow": { input: ShadowInput; scene: ShadowScene; view: ShadowView; event: ShadowEvent; query: ShadowQuery; answer: ShadowAnswer; preview: ShadowPreview };
};
