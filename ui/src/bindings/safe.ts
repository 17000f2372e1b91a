// Generated from the Rust types by `cargo xtask bindings`.
import type { Gauge } from ".";

/**
 * The next thing to do on a lock whose numbers the player can see.
 */
export type SafeAdvice = { 
/**
 * The wheel to set, from 0.
 */
wheel: number, 
/**
 * The way to turn.
 */
clockwise: boolean, 
/**
 * How many steps that way pick the wheel up.
 */
reach: number, };

/**
 * What tells the player about the wheels.
 */
export type SafeAid = "cutaway" | "stethoscope" | "graph";

/**
 * A wheel whose marker is off its pinch in the graph.
 */
export type SafeAstray = { 
/**
 * Which one, from 0.
 */
wheel: number, 
/**
 * Whether going on would disturb the wheel before it sooner than reach the pinch.
 */
isPast: boolean, };

/**
 * One thing in the room. Wheels count from 0.
 */
export type SafeClue = { "is": "calendar", 
/**
 * Which wheel.
 */
wheel: number, 
/**
 * From 1 to 31.
 */
day: number, } | { "is": "note", 
/**
 * Which wheel.
 */
wheel: number, 
/**
 * The digit that is left.
 */
digit: number, 
/**
 * Whether it is the tens, and not the units.
 */
isFirst: boolean, } | { "is": "ledger", 
/**
 * Which wheels.
 */
wheels: [number, number], 
/**
 * The sum of their numbers.
 */
total: number, } | { "is": "telegram", 
/**
 * The higher, then the lower.
 */
wheels: [number, number], 
/**
 * By how much.
 */
gap: number, } | { "is": "mirror", 
/**
 * Which wheels.
 */
wheels: [number, number], } | { "is": "scales", 
/**
 * The higher, then the lower.
 */
wheels: [number, number], } | { "is": "prints", 
/**
 * In rising order, which tells nothing of the wheels'.
 */
numbers: Array<number>, };

/**
 * A change to a lock. A wheel's notch 0 is its gate, and the rest are false.
 */
export type SafeEdit = { "dial": { wheel: number, notch: number, number: number, } } | "addWheel" | { "removeWheel": number } | { "addFalseGate": number } | { "removeFalseGate": { wheel: number, notch: number, } } | { "tolerance": number } | { "aid": SafeAid } | { "loot": SafeLoot } | { "addClue": SafeClue } | { "removeClue": number } | { "holes": number } | { "turns": number } | { "repeatSpell": number } | { "spell": { index: number, spell: SafeSpell, } } | { "removeSpell": number } | { "hearing": number } | { "par": number };

/**
 * Something that the lock does. Wheels count from 0, in the order in which they are set.
 */
export type SafeEvent = { "is": "picked-up", 
/**
 * Which one.
 */
wheel: number, } | { "is": "click", 
/**
 * Whose gate.
 */
wheel: number, 
/**
 * Whether the wheels before it are set, so that this is the place to stop.
 */
due: boolean, } | { "is": "tock" } | { "is": "overshot", 
/**
 * Whose gate.
 */
wheel: number, } | { "is": "rattle" } | { "is": "opened" } | { "is": "drilled", 
/**
 * To which wheel.
 */
wheel: number, } | { "is": "notch", 
/**
 * Whose notch.
 */
wheel: number, 
/**
 * Where it is.
 */
number: number, } | { "is": "coming", 
/**
 * What it brings.
 */
kind: SafeSpellKind, } | { "is": "heard" };

/**
 * What to do next on a lock with clues. Wheels and clues count from 0.
 */
export type SafeHint = { "is": "deduce", 
/**
 * Which wheel.
 */
wheel: number, 
/**
 * Its number.
 */
number: number, 
/**
 * The clues that it follows from.
 */
clues: Array<number>, 
/**
 * The wheels whose notches it follows from.
 */
heard: Array<number>, 
/**
 * The wheels whose pencilled numbers it follows from.
 */
known: Array<number>, } | { "is": "drill", 
/**
 * The best one.
 */
wheel: number, } | { "is": "listen", 
/**
 * Which wheel.
 */
wheel: number, } | { "is": "start-over" };

/**
 * What a safe-cracker can do.
 */
export type SafeInput = { "turn": number } | "pull" | { "drill": number } | { "pencil": { 
/**
 * Which wheel, from 0.
 */
wheel: number, 
/**
 * The number, or none to rub it out.
 */
number: number | null, } };

/**
 * The prize in a safe. It has no part in the rules.
 */
export type SafeLoot = "cash" | "pearls" | "bullion" | "diamond" | "crown";

/**
 * A notch in the cutaway's window.
 */
export type SafeNotch = { 
/**
 * Steps clockwise from the fence.
 */
offset: number, 
/**
 * Whether it is deep enough for the fence.
 */
isGate: boolean, };

/**
 * What is known of one wheel of a lock with clues.
 */
export type SafeNote = { 
/**
 * The number that the player takes it to have.
 */
pencil: number | null, 
/**
 * Whether it can be heard.
 */
isDrilled: boolean, 
/**
 * The notches that were heard, in rising order.
 */
heard: Array<number>, 
/**
 * How many more it has, once it is drilled.
 */
unheard: number, };

/**
 * A watchman's night. None of it is secret.
 */
export type SafePatrol = { 
/**
 * The timetable, from the first move. When it ends, he walks in.
 */
spells: Array<SafeSpell>, 
/**
 * How much he makes of a noise, in percent.
 */
hearing: number, 
/**
 * The most seconds that earn the third star.
 */
par: number, };

export type SafePatrolSketch = { spells: Array<SafeSpell>, spellCount: Gauge, 
/**
 * Of each spell.
 */
seconds: Array<Gauge>, hearing: Gauge, par: Gauge, };

/**
 * What a level's card shows of a lock.
 */
export type SafePreview = { wheels: number, aid: SafeAid, loot: SafeLoot, 
/**
 * Absent on a plain lock.
 */
variety?: string, };

/**
 * What the room tells of a lock, and how much may be found by ear. None of it is secret.
 */
export type SafeRoom = { 
/**
 * The things that lie about. Each tells the truth.
 */
clues: Array<SafeClue>, 
/**
 * How many wheels may be drilled, and so heard.
 */
holes: number, 
/**
 * The turns of the dial after which the time lock shuts.
 */
turns: number, };

export type SafeRoomSketch = { clues: Array<SafeClue>, 
/**
 * The clues that the combination has made false.
 */
untrue: Array<number>, 
/**
 * For each wheel, the true clues about it that could be added. There are none in a full room.
 */
offers: Array<Array<SafeClue>>, holes: Gauge, turns: Gauge, };

/**
 * What can be seen of a safe before it is touched.
 */
export type SafeScene = { 
/**
 * How many wheels the lock has.
 */
wheels: number, 
/**
 * What the player works with.
 */
aid: SafeAid, 
/**
 * What lies behind the door.
 */
loot: SafeLoot, 
/**
 * Steps in a turn of the dial.
 */
turn: number, 
/**
 * How many steps a gate may be from the fence.
 */
tolerance: number, 
/**
 * How many steps of a rim the cutaway shows, to either side of the fence.
 */
sight: number, 
/**
 * How far a true gate lets the contact points close in.
 */
gateDepth: number, 
/**
 * How many pulls of the handle are allowed.
 */
pulls: number, 
/**
 * The stethoscope's reading on a true gate.
 */
loudest: number, 
/**
 * The most turns that earn a star.
 */
parTurns: number, 
/**
 * The most seconds that earn the third star.
 */
parSeconds: number, 
/**
 * 1 or 2, if it is the campaign's first or second lock of its kind.
 */
lesson?: number, 
/**
 * The clues, if it has any.
 */
room?: SafeRoom, 
/**
 * The watchman's timetable, if it has one.
 */
patrol?: SafePatrol, 
/**
 * The first number, if it is on a note.
 */
noted?: number, };

/**
 * A lock as its editor shows it.
 */
export type SafeSketch = { 
/**
 * Each wheel's gate, and then its false gates.
 */
wheels: Array<Array<number>>, wheelCount: Gauge, mostFalseGates: number, tolerance: Gauge, aid: SafeAid, loot: SafeLoot, room: SafeRoomSketch | null, patrol: SafePatrolSketch | null, };

/**
 * One entry of a timetable.
 */
export type SafeSpell = { 
/**
 * What goes on.
 */
kind: SafeSpellKind, 
/**
 * For how long.
 */
seconds: number, };

/**
 * What goes on outside the door.
 */
export type SafeSpellKind = "away" | "near" | "clock" | "train";

/**
 * A safe as it stands.
 */
export type SafeView = { 
/**
 * The step under the dial's index.
 */
dial: number, 
/**
 * The way the dial is going. A slight slip back does not count.
 */
clockwise: boolean, 
/**
 * How many wheels go with it.
 */
turning: number, 
/**
 * How many wheels, from the first on, are known to be set. An expert lock never tells, and
 * one with clues counts those that stand on their pencilled numbers.
 */
set: number, 
/**
 * Steps turned so far, either way.
 */
travel: number, 
/**
 * Pulls of the handle that remain.
 */
pullsLeft: number, 
/**
 * The stethoscope's reading of the wheel that was picked up last.
 */
loudness: number, 
/**
 * The wheels, in the order in which they are set.
 */
wheels: Array<SafeWheelView>, 
/**
 * What the cutaway shows should be done next, or how to dial what is pencilled in.
 * Absent once the handle is ready.
 */
advice: SafeAdvice | null, 
/**
 * On an expert lock, how far the contact points closed in at each number passed so far. The
 * first row was taken with one wheel turning, the second with two, and so on.
 */
graph: Array<Array<number | null>>, 
/**
 * Once that graph is drawn, the first wheel that is off its pinch.
 */
astray?: SafeAstray, 
/**
 * On a lock with clues, what is known of each wheel.
 */
notes?: Array<SafeNote>, 
/**
 * The watchman, if there is one.
 */
watch?: SafeWatch, };

/**
 * How things stand with the watchman.
 */
export type SafeWatch = { 
/**
 * The index of the present spell. It is one past the last once he has walked in.
 */
spell: number, 
/**
 * In percent. At 100 he comes in.
 */
suspicion: number, 
/**
 * The suspicion that costs the second star.
 */
wary: number, 
/**
 * The dial's speed of late, in steps a second.
 */
speed: number, 
/**
 * The highest speed that he does not hear. Under cover there is none.
 */
silentSpeed: number | null, 
/**
 * How many steps onward the next wheel is picked up, if one is left.
 */
toClunk: number | null, };

/**
 * A wheel as it stands.
 */
export type SafeWheelView = { 
/**
 * The step that lies under the fence.
 */
position: number, 
/**
 * How far the pin that drives it can go clockwise before it pushes, from 0 to a whole turn.
 */
slack: number, 
/**
 * What the cutaway shows on its rim, if there is one.
 */
notches: Array<SafeNotch>, };

export type safeRulesTypes = {
  "safe": { input: SafeInput; scene: SafeScene; view: SafeView; event: SafeEvent; query: null; answer: SafeHint | null; preview: SafePreview };
};
