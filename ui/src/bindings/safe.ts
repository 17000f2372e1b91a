// Generated from the Rust types by `cargo xtask bindings`.

/**
 * The next thing to do on a lock with a cutaway.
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
 * Whether that wheel already moves with the dial.
 */
pickedUp: boolean, };

/**
 * What tells the player about the wheels.
 */
export type SafeAid = "cutaway" | "stethoscope" | "graph";

/**
 * A wheel in the cutaway.
 */
export type SafeCutawayWheel = { 
/**
 * The step that lies under the fence.
 */
position: number, 
/**
 * Whether its gate is there.
 */
seated: boolean, };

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
wheel: number, } | { "is": "tock" } | { "is": "overshot" } | { "is": "rattle" } | { "is": "opened" };

/**
 * What a safe-cracker can do.
 */
export type SafeInput = { "turn": number } | "pull";

/**
 * What a level's card shows of a lock.
 */
export type SafePreview = { wheels: number, aid: SafeAid, };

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
 * Steps in a turn of the dial.
 */
turn: number, 
/**
 * How many pulls of the handle are allowed.
 */
pulls: number, 
/**
 * The stethoscope's reading on a true gate.
 */
loudest: number, 
/**
 * The most turns that earn the second star.
 */
parTurns: number, 
/**
 * The most seconds that earn the third star.
 */
parSeconds: number, };

/**
 * A safe as it stands.
 */
export type SafeView = { 
/**
 * The step under the dial's index.
 */
dial: number, 
/**
 * How many wheels move if the dial goes on the way it last went.
 */
turning: number, 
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
 * The wheels, if there is a cutaway.
 */
cutaway: Array<SafeCutawayWheel>, 
/**
 * What the cutaway shows should be done next. Absent once the handle is ready.
 */
advice: SafeAdvice | null, 
/**
 * On an expert lock, how far the contact points closed in at each number passed so far. The
 * first row was taken with one wheel turning, the second with two, and so on.
 */
graph: Array<Array<number | null>>, };

export type safeRulesTypes = {
  "safe": { input: SafeInput; scene: SafeScene; view: SafeView; event: SafeEvent; query: null; answer: null; preview: SafePreview };
};
