// Generated from the Rust types by `cargo xtask bindings`.
import type { BlueprintCard, LevelRef, Message, PendingDocument, Prize, Ticket } from ".";

/**
 * How to get past the watcher who caught the thief.
 */
export type HeistAdvice = "wait" | "lure" | "go-round" | "mind-patrol" | "mind-errand" | "switch" | "prepare" | "shake-off";

/**
 * A bell. Once it rings its circuit is live, guards take up their alarm rounds, and its countdown runs.
 */
export type HeistAlarm = { 
/**
 * Where it hangs, which makes no difference to the rules.
 */
at: HeistCell, 
/**
 * The ticks that it leaves for getting out, or 0 for no limit.
 */
countdown: number, };

/**
 * A guard's second round. He goes to its first stop by the shortest way.
 */
export type HeistAlarmRound = { 
/**
 * See [`Guard::stops`].
 */
stops: Array<HeistCell>, 
/**
 * See [`Guard::looks`].
 */
looks: Array<HeistFacing>, 
/**
 * See [`Guard::pause`].
 */
pause: number, };

/**
 * The alarm at one moment.
 */
export type HeistAlarmView = { 
/**
 * Where it hangs.
 */
at: HeistCell, 
/**
 * Whether a prize has set it off.
 */
isRinging: boolean, 
/**
 * The ticks for getting out, if there is a limit. They run down while it rings.
 */
ticksLeft: number | null, };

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
hint: HeistHint, } | { "is": "guide", 
/**
 * The solver's verdict from here.
 */
guide: HeistGuide, };

/**
 * What it takes to win a draft.
 */
export type HeistAppraisal = { 
/**
 * The stars that the wait-and-walk bot earns. Null if the search could not tell.
 */
naiveStars: number | null, 
/**
 * One for each of the draft's mechanics.
 */
needs: Array<HeistNeed>, };

/**
 * A rectangle. While it is dark, guards and cameras see a cell in it only from next to that cell.
 */
export type HeistBlackout = { 
/**
 * One corner.
 */
from: HeistCell, 
/**
 * The opposite corner.
 */
to: HeistCell, 
/**
 * When it is dark.
 */
wiring: HeistWiring, };

/**
 * A blackout at one moment.
 */
export type HeistBlackoutView = { 
/**
 * One corner.
 */
from: HeistCell, 
/**
 * The opposite corner.
 */
to: HeistCell, 
/**
 * When it is dark.
 */
wiring: HeistWiring, 
/**
 * Whether it is now.
 */
isDark: boolean, };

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
sight: number, 
/**
 * When it has power.
 */
wiring?: HeistWiring, };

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
sees: Array<HeistCell>, 
/**
 * When it has power.
 */
wiring?: HeistWiring, 
/**
 * Whether it has none now.
 */
isOff?: boolean, };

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
bumped: boolean, 
/**
 * Whether it was the thief who waits, and not the one who has the turn.
 */
waiting?: boolean, };

/**
 * A column and a row, counted from 0 at the top left.
 */
export type HeistCell = [number, number];

/**
 * A circuit is live or dead. All are dead until something works them.
 */
export type HeistCircuit = "a" | "b" | "c" | "d" | "alarm";

/**
 * It follows the nearest thief by the shortest way, and lies down wherever it loses him.
 */
export type HeistDog = { 
/**
 * Where it sleeps at first.
 */
at: HeistCell, 
/**
 * From how many steps away a thief wakes it, from 1 to 8.
 */
smell: number, 
/**
 * How many steps it takes before it rests for a tick, from 1 to 4.
 */
stride: number, };

/**
 * A dog at one moment.
 */
export type HeistDogView = { 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * Whether it has the scent.
 */
isAwake: boolean, 
/**
 * Whether it will stand still in the next tick, though it is awake.
 */
isResting: boolean, 
/**
 * The cells on which a thief wakes it: none while it is awake.
 */
smells: Array<HeistCell>, 
/**
 * The cells in which it catches the thief: only its own.
 */
sees: Array<HeistCell>, };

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
 * The same once the alarm rings. It is empty for a guard who keeps to his round.
 */
alarmPatrols: Array<Array<HeistCell>>, 
/**
 * Where the turn can pass. None without a partner.
 */
posts: Array<HeistCell>, 
/**
 * How to draw it.
 */
look: HeistLook, 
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
height: number, } | { "do": "alarm-round", 
/**
 * Which guard.
 */
index: number, 
/**
 * As for [`Edit::Guard`].
 */
stroke: Array<HeistCell>, } | { "do": "look", 
/**
 * What they become.
 */
look: HeistLook, };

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
guard: number | null, } | { "is": "circuit", 
/**
 * Which.
 */
circuit: HeistCircuit, 
/**
 * What it is now.
 */
isLive: boolean, } | { "is": "dog", 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * Which of the two.
 */
isAwake: boolean, } | { "is": "swapped" } | { "is": "left", 
/**
 * The exit.
 */
at: HeistCell, } | { "is": "caught", 
/**
 * How.
 */
capture: HeistCapture, } | { "is": "escaped" };

/**
 * A point of the compass. North is up.
 */
export type HeistFacing = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";

/**
 * A getaway's clock at one moment.
 */
export type HeistGetaway = { 
/**
 * The ticks that remain. The clock races, so it shows each as a second.
 */
ticksLeft: number, 
/**
 * Whether a prize has started it.
 */
isRunning: boolean, };

export type HeistGhost = { 
/**
 * Empty for a run that is not stored.
 */
run: string, 
/**
 * Who made the run.
 */
name: string, 
/**
 * Where the ghost is at each tick.
 */
cells: Array<HeistCell>, 
/**
 * The same for its partner, if it has one.
 */
partner: Array<HeistCell>, };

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
sight: number, 
/**
 * What he does once the alarm rings, if he leaves his round for it.
 */
alarm?: HeistAlarmRound, };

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
 * The solver's advice, with its reasons.
 */
export type HeistGuide = { "is": "plan", 
/**
 * The insight that it rests on.
 */
idea: Message, 
/**
 * All of it, in order.
 */
legs: Array<HeistLeg>, } | { "is": "impossible" } | { "is": "gave-up", 
/**
 * A shipped level's own idea, which takes no search.
 */
idea: Message | null, };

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
throw: HeistCell | null, 
/**
 * Whether to pass the turn as soon as he arrives.
 */
swap: boolean, } | { "is": "impossible" } | { "is": "gave-up" };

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
at: HeistCell, } | { "do": "swap" };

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
delay: number, 
/**
 * When it has power.
 */
wiring?: HeistWiring, };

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
 * The ticks until it switches, if the clock switches it.
 */
switchesIn: number | null, 
/**
 * When it has power.
 */
wiring?: HeistWiring, };

/**
 * A winning run from one place that matters to the next.
 */
export type HeistLeg = { 
/**
 * The tick at which it starts.
 */
tick: number, 
/**
 * Ready for a route input. Empty if he only throws or passes the turn.
 */
cells: Array<HeistCell>, 
/**
 * Where to throw a coin as soon as he arrives.
 */
throw: HeistCell | null, 
/**
 * Whether to pass the turn as soon as he arrives.
 */
swap: boolean, 
/**
 * Where he arrives.
 */
waypoint: HeistCell, 
/**
 * Why he goes there.
 */
reason: Message, };

/**
 * Each time that a thief steps on its cell, its circuit's levers go on or off. Nobody else works it.
 */
export type HeistLever = { 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * What it works.
 */
circuit: HeistCircuit, };

/**
 * How a level is drawn.
 */
export type HeistLook = { 
/**
 * The place.
 */
setting: HeistSetting, 
/**
 * What lies on its plinths.
 */
prize: Prize, };

/**
 * Something that a level may be built round.
 */
export type HeistMechanic = "switch" | "alarm" | "dog" | "partner" | "coin";

/**
 * What a guard is doing.
 */
export type HeistMood = "calm" | "startled" | "going" | "looking" | "returning" | "alarmed";

export type HeistNeed = { mechanic: HeistMechanic, 
/**
 * Null if the solver could not tell.
 */
isNeeded: boolean | null, };

/**
 * Two thieves at one moment.
 */
export type HeistPair = { 
/**
 * Whether the one who moves is the partner, and not the player's alias.
 */
isPartnersTurn: boolean, 
/**
 * Where the other waits. None once he has got out.
 */
waiting: HeistCell | null, 
/**
 * Whether that is a hiding place.
 */
isWaitingHidden: boolean, 
/**
 * Whether the turn can pass now.
 */
canSwap: boolean, };

/**
 * Its circuit is live while a thief, a guard or a dog stands on it.
 */
export type HeistPlate = { 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * What it works.
 */
circuit: HeistCircuit, 
/**
 * The ticks for which it stays down after that.
 */
hold: number, };

/**
 * A level's first moment.
 */
export type HeistPreview = { tiles: Array<Array<HeistTile>>, watch: HeistWatch, look: HeistLook | null, };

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
ticks: number, } | { "ask": "aim" } | { "ask": "hint" } | { "ask": "guide" };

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
 * The same once the alarm rings. It is empty for a guard who keeps to his round.
 */
alarmPatrols: Array<Array<HeistCell>>, 
/**
 * Where the turn can pass. None without a partner.
 */
posts: Array<HeistCell>, 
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
par: number | null, 
/**
 * How to draw it.
 */
look: HeistLook, 
/**
 * The door whose key the thief brings with him.
 */
pass?: HeistCell, };

/**
 * The kind of place that a level is drawn as.
 */
export type HeistSetting = "museum" | "shop" | "mansion" | "opera" | "ship" | "vault";

/**
 * Bars that stop all feet while they are shut, but not sight, coins or noise. They never fall on anybody.
 */
export type HeistShutter = { 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * When it is shut.
 */
wiring: HeistWiring, };

/**
 * A shutter at one moment.
 */
export type HeistShutterView = { 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * When it is shut.
 */
wiring: HeistWiring, 
/**
 * Whether it is now.
 */
isShut: boolean, };

/**
 * A lever or a plate at one moment.
 */
export type HeistSwitchView = { 
/**
 * Where it is.
 */
at: HeistCell, 
/**
 * What it works.
 */
circuit: HeistCircuit, 
/**
 * Whether the switches of its kind make that circuit live.
 */
isOn: boolean, 
/**
 * A plate's setting, and 0 for a lever.
 */
hold: number, 
/**
 * How much of that is left.
 */
holdLeft: number, };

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
export type HeistTile = "floor" | "wall" | "case" | "start" | "exit" | "prize" | "gem" | "key" | "door" | "hide" | "partner" | "post";

/**
 * One moment.
 */
export type HeistView = { 
/**
 * Ticks since the start.
 */
tick: number, 
/**
 * Where the thief is. With a partner, this is whichever of them has the turn.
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
advice?: HeistAdvice, 
/**
 * How things stand between the two thieves, in a level with a partner.
 */
pair?: HeistPair, 
/**
 * The time for getting out, in a level that limits it.
 */
getaway?: HeistGetaway, };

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
lasers: Array<HeistLaserView>, 
/**
 * Dogs.
 */
dogs: Array<HeistDogView>, 
/**
 * The alarm.
 */
alarms: Array<HeistAlarmView>, 
/**
 * Shutters.
 */
shutters: Array<HeistShutterView>, 
/**
 * Levers.
 */
levers: Array<HeistSwitchView>, 
/**
 * Pressure plates.
 */
plates: Array<HeistSwitchView>, 
/**
 * Parts of the map that can be dark.
 */
blackouts: Array<HeistBlackoutView>, };

/**
 * One watcher, by its index among those of its kind in the level.
 */
export type HeistWatcher = { "kind": "guard", "index": number } | { "kind": "camera", "index": number } | { "kind": "laser", "index": number } | { "kind": "dog", "index": number } | { "kind": "alarm", "index": number } | { "kind": "shutter", "index": number } | { "kind": "lever", "index": number } | { "kind": "plate", "index": number } | { "kind": "blackout", "index": number };

/**
 * A kind of watcher. Its name is also its key in a level's text.
 */
export type HeistWatcherKind = "guard" | "camera" | "laser" | "dog" | "alarm" | "shutter" | "lever" | "plate" | "blackout";

/**
 * One watcher, as a level holds it.
 */
export type HeistWatcherSettings = { "kind": "guard", "settings": HeistGuard } | { "kind": "camera", "settings": HeistCamera } | { "kind": "laser", "settings": HeistLaser } | { "kind": "dog", "settings": HeistDog } | { "kind": "alarm", "settings": HeistAlarm } | { "kind": "shutter", "settings": HeistShutter } | { "kind": "lever", "settings": HeistLever } | { "kind": "plate", "settings": HeistPlate } | { "kind": "blackout", "settings": HeistBlackout };

/**
 * When something works: a shutter is shut, a camera or a laser has power, a blackout is dark.
 *
 * With neither circuit, it always works.
 */
export type HeistWiring = { 
/**
 * It works only while this is live.
 */
when?: HeistCircuit, 
/**
 * It works only while this is dead.
 */
unless?: HeistCircuit, };

export type NewHeistDraft = { name: string, 
/**
 * The level to copy, in place of an empty room.
 */
from?: LevelRef, };

export type heistCommands = {
  "heist.appraise": { arguments: string; reply: HeistAppraisal | null };
  "heist.check": { arguments: string; reply: HeistProof };
  "heist.create": { arguments: NewHeistDraft; reply: string };
  "heist.drafts": { arguments: null; reply: Array<BlueprintCard> };
  "heist.ghost": { arguments: string; reply: HeistGhost | null };
  "heist.heldGhost": { arguments: Ticket; reply: HeistGhost };
  "heist.publish": { arguments: string; reply: LevelRef };
  "heist.share": { arguments: string; reply: PendingDocument };
  "heist.try": { arguments: string; reply: LevelRef };
};

export type heistRulesTypes = {
  "heist": { input: HeistInput; scene: HeistScene; view: HeistView; event: HeistEvent; query: HeistQuery; answer: HeistAnswer; preview: HeistPreview };
};
