// Generated from the Rust types by `cargo xtask bindings`.
import type { LevelRef, Message, NameWork, OpenedWork, PendingDocument } from ".";

/**
 * How to get past the watcher who caught the thief.
 */
export type HeistAdvice = "wait" | "lure" | "go-round" | "mind-patrol" | "mind-errand";

/**
 * The reply to the [`Query`] of the same name.
 */
export type HeistAnswer = { "is": "trace", 
/**
 * Ready for a route input.
 */
cells: Array<HeistCell>, 
/**
 * The index of the cell on which the thief would be caught.
 */
danger: number | null, 
/**
 * The moment at which he is caught or, if he is not, the route ends.
 */
tip: HeistView, } | { "is": "forecast", 
/**
 * One for each tick, without the thief's route. The watch goes on after a capture or an escape.
 */
views: Array<HeistView>, } | { "is": "aim", 
/**
 * None without a coin.
 */
targets: Array<HeistTarget>, } | { "is": "hint", 
/**
 * The solver's verdict from here.
 */
hint: HeistHint, };

/**
 * A camera, on a wall or over the floor. It hears nothing.
 */
export type HeistCamera = { 
/**
 * Where it hangs.
 */
at: HeistCell, 
/**
 * The ways it faces in turn.
 */
looks: Array<HeistFacing>, 
/**
 * The ticks it spends on each look.
 */
pause: number, 
/**
 * How many cells ahead it sees, from 1 to 12.
 */
sight: number, };

/**
 * A camera at one moment.
 */
export type HeistCameraView = { 
/**
 * Where it hangs.
 */
at: HeistCell, 
/**
 * Where it looks.
 */
facing: HeistFacing, 
/**
 * The cells in which it catches the thief.
 */
sees: Array<HeistCell>, };

/**
 * How the thief was caught.
 */
export type HeistCapture = { 
/**
 * Who did it.
 */
by: HeistWatcher, 
/**
 * Whether he shared or swapped a cell with a guard.
 */
bumped: boolean, };

/**
 * A column and a row, counted from 0 at the top left.
 */
export type HeistCell = [number, number];

/**
 * A draft in the editor's list.
 */
export type HeistDraftCard = { id: string, name: string, updatedAt: number, preview: HeistPreview, };

/**
 * A draft as the editor draws it.
 */
export type HeistDraftView = { 
/**
 * The map, row by row.
 */
tiles: Array<Array<HeistTile>>, 
/**
 * The cells of each guard's round, or only his stops if it is faulty.
 */
patrols: Array<Array<HeistCell>>, 
/**
 * Every watcher's settings, kind by kind. The next three lists repeat some of them.
 */
watchers: Array<HeistWatcherSettings>, 
/**
 * The guards' settings.
 */
guards: Array<HeistGuard>, 
/**
 * The cameras' settings.
 */
cameras: Array<HeistCamera>, 
/**
 * The lasers' settings.
 */
lasers: Array<HeistLaser>, 
/**
 * The thief's allowance.
 */
coins: number, 
/**
 * The first moment. Whatever is faulty stays in its place and sees nothing.
 */
watch: HeistWatch, 
/**
 * All that keeps the draft from being played.
 */
problems: Array<HeistProblem>, };

/**
 * One change to a draft, and one step of undo.
 *
 * `Place` and `Set` serve every kind of watcher, so a new kind needs no edits of its own.
 */
export type HeistEdit = { "do": "paint", 
/**
 * The tile.
 */
tile: HeistTile, 
/**
 * Where. Those off the map are ignored.
 */
cells: Array<HeistCell>, } | { "do": "erase", 
/**
 * Where.
 */
cells: Array<HeistCell>, } | { "do": "place", 
/**
 * Which tool.
 */
kind: HeistWatcherKind, 
/**
 * The cells that it was drawn over.
 */
stroke: Array<HeistCell>, } | { "do": "set", 
/**
 * Which, among those of its kind.
 */
index: number, 
/**
 * What it becomes.
 */
watcher: HeistWatcherSettings, } | { "do": "guard", 
/**
 * A loop if it ends beside its start, and otherwise walked there and back.
 */
stroke: Array<HeistCell>, } | { "do": "camera", 
/**
 * Where.
 */
at: HeistCell, } | { "do": "laser", 
/**
 * Where it begins.
 */
from: HeistCell, 
/**
 * Where it is aimed. The beam is straightened, and stops at a wall.
 */
to: HeistCell, } | { "do": "set-guard", 
/**
 * Which.
 */
index: number, 
/**
 * What he becomes.
 */
guard: HeistGuard, } | { "do": "set-camera", 
/**
 * Which.
 */
index: number, 
/**
 * What it becomes.
 */
camera: HeistCamera, } | { "do": "set-laser", 
/**
 * Which.
 */
index: number, 
/**
 * What it becomes.
 */
laser: HeistLaser, } | { "do": "remove", 
/**
 * Which.
 */
watcher: HeistWatcher, } | { "do": "coins", 
/**
 * How many.
 */
coins: number, } | { "do": "resize", 
/**
 * From 3 to 128.
 */
width: number, 
/**
 * From 3 to 128.
 */
height: number, };

/**
 * Something to sound or animate.
 */
export type HeistEvent = { "is": "stepped" } | { "is": "took", 
/**
 * Which of those.
 */
tile: HeistTile, 
/**
 * Where.
 */
at: HeistCell, } | { "is": "hid" } | { "is": "exit-opened" } | { "is": "noise", 
/**
 * Where it was thrown from.
 */
from: HeistCell, 
/**
 * The cells that the noise reaches, by distance. The first ring is where it landed.
 */
rings: Array<Array<HeistCell>>, 
/**
 * The index of the guard who goes to look.
 */
guard: number | null, } | { "is": "caught", 
/**
 * How.
 */
capture: HeistCapture, } | { "is": "escaped" };

/**
 * A point of the compass. North is up.
 */
export type HeistFacing = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

export type HeistGhost = { run: string, 
/**
 * Who made the run.
 */
name: string, 
/**
 * Where the ghost is at each tick.
 */
cells: Array<HeistCell>, };

/**
 * A guard. With one stop he stands or turns, and with more he patrols.
 */
export type HeistGuard = { 
/**
 * He walks from each to the next by the shortest way, and from the last to the first.
 */
stops: Array<HeistCell>, 
/**
 * The ways he faces in turn, if he has one stop.
 */
looks: Array<HeistFacing>, 
/**
 * The ticks he spends on each look, or at each stop.
 */
pause: number, 
/**
 * How many cells ahead he sees, from 1 to 12.
 */
sight: number, };

/**
 * A guard at one moment.
 */
export type HeistGuardView = { 
/**
 * Where he is.
 */
at: HeistCell, 
/**
 * Where he looks.
 */
facing: HeistFacing, 
/**
 * What he is doing.
 */
mood: HeistMood, 
/**
 * The cells he has yet to walk, to a noise or back from it.
 */
route: Array<HeistCell>, 
/**
 * The cells in which he catches the thief, his own among them.
 */
sees: Array<HeistCell>, };

/**
 * The solver's advice.
 */
export type HeistHint = { "is": "go", 
/**
 * Ready for a route input. Empty if the throw comes first.
 */
cells: Array<HeistCell>, 
/**
 * Where to throw a coin as soon as he arrives.
 */
throw: HeistCell | null, } | { "is": "impossible" } | { "is": "gave-up" };

/**
 * One thing that the player does. It takes effect from the next tick.
 */
export type HeistInput = { "do": "route", 
/**
 * Where he is to be after each tick. A repeated cell is a wait.
 */
cells: Array<HeistCell>, } | { "do": "stop" } | { "do": "throw", 
/**
 * Where it lands.
 */
at: HeistCell, };

/**
 * A beam along a row or a column. Guards walk through it.
 */
export type HeistLaser = { 
/**
 * Its first cell.
 */
from: HeistCell, 
/**
 * Its last cell.
 */
to: HeistCell, 
/**
 * The ticks it stays on.
 */
on: number, 
/**
 * The ticks it then stays off.
 */
off: number, 
/**
 * The ticks by which its cycle runs late.
 */
delay: number, };

/**
 * A laser at one moment.
 */
export type HeistLaserView = { 
/**
 * Its first cell.
 */
from: HeistCell, 
/**
 * Its last cell.
 */
to: HeistCell, 
/**
 * The cells in which it catches the thief: none while it is off.
 */
sees: Array<HeistCell>, 
/**
 * The ticks until it switches, if it ever does.
 */
switchesIn: number | null, };

/**
 * What a guard is doing.
 */
export type HeistMood = "calm" | "startled" | "going" | "looking" | "returning";

/**
 * A level's first moment.
 */
export type HeistPreview = { tiles: Array<Array<HeistTile>>, watch: HeistWatch, };

/**
 * Why a level cannot be played.
 */
export type HeistProblem = { 
/**
 * A sentence for the level's author, in English.
 */
message: string, 
/**
 * The same, for any language.
 */
text: Message, 
/**
 * The cell to point at.
 */
at: HeistCell | null, };

/**
 * The solver's verdict on a draft.
 */
export type HeistProof = { "is": "winnable", ticks: number, par: number, allLoot: boolean, 
/**
 * Null if the solver could not tell.
 */
needsCoin: boolean | null, 
/**
 * Where the thief is at each tick.
 */
cells: Array<HeistCell>, throws: Array<HeistThrow>, } | { "is": "impossible" } | { "is": "gave-up" } | { "is": "cancelled" } | { "is": "invalid" };

/**
 * A question about the present position.
 */
export type HeistQuery = { "ask": "trace", 
/**
 * Each cell that the finger has entered, walls included. A repeat is a hold.
 */
stroke: Array<HeistCell>, } | { "ask": "forecast", 
/**
 * A route to follow in place of the present one.
 */
route?: Array<HeistCell>, 
/**
 * The first tick to show, counted from now.
 */
from?: number, 
/**
 * The last tick to show. At most 240 follow the first.
 */
ticks: number, } | { "ask": "aim" } | { "ask": "hint" };

/**
 * The parts of a level that never move.
 */
export type HeistScene = { 
/**
 * The map as it is at the start, row by row.
 */
tiles: Array<Array<HeistTile>>, 
/**
 * The cells of each guard's round in order. One who stands has one.
 */
patrols: Array<Array<HeistCell>>, 
/**
 * Where the loot lies. The second star takes all of it.
 */
loot: Array<HeistCell>, 
/**
 * Where the keys lie.
 */
keys: Array<HeistCell>, 
/**
 * The coins at the start.
 */
coins: number, 
/**
 * The most ticks that earn the third star.
 */
par: number | null, };

/**
 * A cell that a coin can reach.
 */
export type HeistTarget = { 
/**
 * The cell.
 */
at: HeistCell, 
/**
 * The index of the guard who would go to look.
 */
guard: number | null, 
/**
 * The way he would come.
 */
route: Array<HeistCell>, };

export type HeistThrow = { tick: number, at: HeistCell, };

/**
 * What a cell holds.
 */
export type HeistTile = "floor" | "wall" | "case" | "start" | "exit" | "prize" | "gem" | "key" | "door" | "hide";

/**
 * One moment.
 */
export type HeistView = { 
/**
 * Ticks since the start.
 */
tick: number, 
/**
 * Where the thief is.
 */
thief: HeistCell, 
/**
 * Whether that is a hiding place.
 */
isHidden: boolean, 
/**
 * What is left of his route.
 */
route: Array<HeistCell>, 
/**
 * Where he will throw a coin in the next tick.
 */
throwing: HeistCell | null, 
/**
 * The coins in hand.
 */
coins: number, 
/**
 * The keys in hand.
 */
keys: number, 
/**
 * The pieces of loot in hand.
 */
haul: number, 
/**
 * The loot and keys that are gone, and the doors that are unlocked.
 */
taken: Array<HeistCell>, 
/**
 * Whether every prize is taken.
 */
isExitOpen: boolean, 
/**
 * All that watches.
 */
watch: HeistWatch, 
/**
 * Who caught him.
 */
caught: HeistCapture | null, 
/**
 * What to do about that next time.
 */
advice?: HeistAdvice, };

/**
 * Every watcher at one moment, each kind in the level's order.
 */
export type HeistWatch = { 
/**
 * Guards.
 */
guards: Array<HeistGuardView>, 
/**
 * Cameras.
 */
cameras: Array<HeistCameraView>, 
/**
 * Lasers.
 */
lasers: Array<HeistLaserView>, };

/**
 * One watcher, by its index among those of its kind in the level.
 */
export type HeistWatcher = { "kind": "guard", "index": number } | { "kind": "camera", "index": number } | { "kind": "laser", "index": number };

/**
 * A kind of watcher. Its name is also its key in a level's text.
 */
export type HeistWatcherKind = "guard" | "camera" | "laser";

/**
 * One watcher, as a level holds it.
 */
export type HeistWatcherSettings = { "kind": "guard", "settings": HeistGuard } | { "kind": "camera", "settings": HeistCamera } | { "kind": "laser", "settings": HeistLaser };

export type NewHeistDraft = { name: string, 
/**
 * The level to copy, in place of an empty room.
 */
from?: LevelRef, };

export type heistCommands = {
  "heist.cancel": { arguments: null; reply: null };
  "heist.check": { arguments: string; reply: HeistProof };
  "heist.create": { arguments: NewHeistDraft; reply: string };
  "heist.delete": { arguments: string; reply: null };
  "heist.drafts": { arguments: null; reply: Array<HeistDraftCard> };
  "heist.ghost": { arguments: string; reply: HeistGhost | null };
  "heist.open": { arguments: string; reply: OpenedWork };
  "heist.publish": { arguments: string; reply: LevelRef };
  "heist.rename": { arguments: NameWork; reply: string };
  "heist.restore": { arguments: string; reply: null };
  "heist.share": { arguments: string; reply: PendingDocument };
  "heist.try": { arguments: string; reply: LevelRef };
};

export type heistRulesTypes = {
  "heist": { input: HeistInput; scene: HeistScene; view: HeistView; event: HeistEvent; query: HeistQuery; answer: HeistAnswer; preview: HeistPreview };
};
