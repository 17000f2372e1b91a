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
 * How many steps that way pick the wheel up.
 */
reach: number, };

/**
 * What tells the player about the wheels.
 */
export type SafeAid = "cutaway" | "stethoscope" | "graph";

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
wheel: number, } | { "is": "rattle" } | { "is": "opened" };

/**
 * What a safe-cracker can do.
 */
export type SafeInput = { "turn": number } | "pull";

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
 * What a level's card shows of a lock.
 */
export type SafePreview = { wheels: number, aid: SafeAid, loot: SafeLoot, };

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
 * The way the dial is going. A slight slip back does not count.
 */
clockwise: boolean, 
/**
 * How many wheels go with it.
 */
turning: number, 
/**
 * How many wheels, from the first on, are known to be set. An expert lock never tells.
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
 * What the cutaway shows should be done next. Absent once the handle is ready.
 */
advice: SafeAdvice | null, 
/**
 * On an expert lock, how far the contact points closed in at each number passed so far. The
 * first row was taken with one wheel turning, the second with two, and so on.
 */
graph: Array<Array<number | null>>, };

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
  "safe": { input: SafeInput; scene: SafeScene; view: SafeView; event: SafeEvent; query: null; answer: null; preview: SafePreview };
};
