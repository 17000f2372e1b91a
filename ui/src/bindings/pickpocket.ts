// Generated from the Rust types by `cargo xtask bindings`.

/**
 * Something to sound or animate.
 */
export type PickpocketEvent = { "is": "brushed" } | { "is": "rang", 
/**
 * Its index in the pocket.
 */
bell: number, } | { "is": "hurried" } | { "is": "seen" } | { "is": "gaze", 
/**
 * What it is now.
 */
gaze: PickpocketGaze, } | { "is": "lifted", 
/**
 * The index of its pocket.
 */
pocket: number, };

/**
 * Where the mark is looking.
 */
export type PickpocketGaze = "ahead" | "turning" | "looking";

/**
 * One thing that the thief does.
 */
export type PickpocketInput = { "move": PickpocketPoint } | "bank" | "deeper";

/**
 * What lies in a pocket.
 */
export type PickpocketItem = "wallet" | "key" | "watch" | "pearls" | "ring";

/**
 * Whose pocket it is. Each has a habit of their own.
 */
export type PickpocketMark = "banker" | "duchess" | "captain" | "inspector";

/**
 * How far the lift has come.
 */
export type PickpocketPhase = "ready" | "lifting" | "choosing" | "banked" | "caught" | "missed";

/**
 * A pocket at rest: all that lies within half its width of its spine.
 */
export type PickpocketPocket = { 
/**
 * What lies at the bottom.
 */
item: PickpocketItem, 
/**
 * What that is worth.
 */
value: number, 
/**
 * From cloth to cloth.
 */
width: number, 
/**
 * The middle line, from above the mouth down to the item.
 */
spine: Array<PickpocketPoint>, 
/**
 * The centres of the bells.
 */
bells: Array<PickpocketPoint>, };

/**
 * A point or a displacement: x to the right, then y downwards.
 */
export type PickpocketPoint = [number, number];

/**
 * The parts of a level that can be seen. When the glances come is not among them.
 */
export type PickpocketScene = { 
/**
 * Whose coat it is.
 */
mark: PickpocketMark, 
/**
 * The coat's width and height.
 */
size: PickpocketPoint, 
/**
 * The y of the line that an item must rise above.
 */
mouth: number, 
/**
 * The radius of every item.
 */
itemRadius: number, 
/**
 * Shallowest first.
 */
pockets: Array<PickpocketPocket>, 
/**
 * The length of the whole walk.
 */
walkMillis: number, 
/**
 * The suspicion, in percent, that costs the third star.
 */
notch: number, };

/**
 * How far the coat has swung from rest.
 */
export type PickpocketSway = { 
/**
 * Sideways at the top edge. It grows evenly from there to the hem.
 */
top: number, 
/**
 * Sideways at the hem.
 */
hem: number, 
/**
 * Downwards.
 */
bob: number, };

/**
 * What can be seen at this moment.
 */
export type PickpocketView = { 
/**
 * How far the lift has come.
 */
phase: PickpocketPhase, 
/**
 * The index of the pocket on show. While choosing, that is the next one.
 */
pocket: number, 
/**
 * How many items are out.
 */
taken: number, 
/**
 * What they are worth.
 */
haul: number, 
/**
 * The item's centre, sway included, once every move so far has been made.
 */
item: PickpocketPoint, 
/**
 * The coat's swing.
 */
sway: PickpocketSway, 
/**
 * How far the mark has walked, at 4,096 to two steps.
 */
stride: number, 
/**
 * Where the mark is looking.
 */
gaze: PickpocketGaze, 
/**
 * In percent. At 100 the thief is caught.
 */
suspicion: number, 
/**
 * Whether suspicion has stayed under the notch.
 */
unnoticed: boolean, 
/**
 * Whether stillness is lowering suspicion.
 */
calming: boolean, 
/**
 * Until the tram.
 */
millisLeft: number, };

export type pickpocketRulesTypes = {
  "pickpocket": { input: PickpocketInput; scene: PickpocketScene; view: PickpocketView; event: PickpocketEvent; query: null; answer: null; preview: PickpocketScene | null };
};
