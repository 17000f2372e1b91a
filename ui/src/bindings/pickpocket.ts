// Generated from the Rust types by `cargo xtask bindings`.
import type { Gauge, Stars } from ".";

/**
 * The decoy and the weight at this moment.
 */
export type PickpocketBalance = { 
/**
 * The index of the decoy in play.
 */
chosen: number, 
/**
 * Its centre, sway included.
 */
decoy: PickpocketPoint, 
/**
 * Whether a move goes to the decoy and not the item.
 */
holdsDecoy: boolean, 
/**
 * Below zero the pocket is light, and above it heavy. Past 100 either way, the mark feels it.
 */
tilt: number, 
/**
 * The least and greatest y to which the thing in hand can go unfelt.
 */
levelBetween: [number, number], 
/**
 * The index of the bay that the other thing rests in.
 */
parkedIn: number | null, };

/**
 * A decoy on offer.
 */
export type PickpocketDecoy = { 
/**
 * What it is.
 */
kind: PickpocketDecoyKind, 
/**
 * In items.
 */
weight: number, 
/**
 * The y at which it and the item, side by side, are exactly level.
 */
meetsAt: number, };

/**
 * What can be left in an item's place.
 */
export type PickpocketDecoyKind = "spoon" | "soap" | "shot";

/**
 * A change to a coat.
 */
export type PickpocketEdit = { "mark": PickpocketMark } | { "walk": number } | { "sway": number } | { "glance": number } | { "alertness": number } | "addPocket" | { "removePocket": number } | { "pocket": { index: number, change: PocketChange, } };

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
pocket: number, } | { "is": "blocked" } | { "is": "cornered" } | { "is": "tapped" } | { "is": "pinched" } | { "is": "tipped" };

/**
 * A fold, which nothing passes while it is shut.
 */
export type PickpocketFold = { 
/**
 * The index of the way that it lies across.
 */
way: number, 
/**
 * Where it meets the cloth on each side.
 */
ends: [PickpocketPoint, PickpocketPoint], 
/**
 * Whether it is open until the folds first swap over.
 */
startsOpen: boolean, };

/**
 * A pocket's short cuts, and the streets that the mark walks while it is picked.
 */
export type PickpocketForks = { 
/**
 * Each joins two points of the pocket's spine.
 */
ways: Array<PickpocketWay>, 
/**
 * The folds of all the ways.
 */
folds: Array<PickpocketFold>, 
/**
 * When the mark turns each corner, in milliseconds of walking from the first move.
 */
corners: Array<number>, 
/**
 * When the mark reaches into the pocket, likewise.
 */
millis: number, };

/**
 * Where the mark is looking.
 */
export type PickpocketGaze = "ahead" | "turning" | "looking";

/**
 * One thing that the thief does.
 */
export type PickpocketInput = { "move": PickpocketPoint } | "bank" | "deeper" | "tap" | "switch" | { "decoy": number };

/**
 * What lies in a pocket.
 */
export type PickpocketItem = "wallet" | "key" | "watch" | "pearls" | "ring";

/**
 * Whose pocket it is. Each has a habit of their own.
 */
export type PickpocketMark = "banker" | "duchess" | "captain" | "inspector" | "pawnbroker" | "waiter" | "notary" | "maestro" | "mate" | "baron";

/**
 * How far the lift has come.
 */
export type PickpocketPhase = "ready" | "lifting" | "choosing" | "banked" | "caught" | "missed" | "checked";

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
bells: Array<PickpocketPoint>, 
/**
 * Its other ways, in `forks`.
 */
forks?: PickpocketForks, 
/**
 * Its decoys and bays, in `swap`.
 */
swap?: PickpocketSwap, };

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
notch: number, 
/**
 * The haul that earns the second star, in the varieties where that is not all of it.
 */
fence?: number, };

/**
 * A coat as its editor shows it.
 */
export type PickpocketSketch = { scene: PickpocketScene, pockets: Array<PocketSketch>, pocketCount: Gauge, walk: Gauge, sway: Gauge, glance: Gauge, alertness: Gauge, };

/**
 * What banking now would pay, and what the next pocket would ask.
 */
export type PickpocketStake = { 
/**
 * The score for banking now.
 */
takings: number, 
/**
 * The stars for banking now.
 */
stars: Stars, 
/**
 * The score for banking after the next pocket, if that takes the usual time and goes as well.
 */
takingsAfter: number, 
/**
 * The stars for the same.
 */
starsAfter: Stars, 
/**
 * How long the next pocket usually takes.
 */
millisNeeded: number, 
/**
 * The suspicion, in percent, that stillness no longer lowers.
 */
unease: number, };

/**
 * The mark's walk at this moment.
 */
export type PickpocketStreet = { 
/**
 * How long the mark has walked since the first move in this pocket. Halts do not count.
 */
millis: number, 
/**
 * Until the next corner, if there is one.
 */
millisToCorner: number | null, 
/**
 * Whether every fold is the opposite of how it started.
 */
swapped: boolean, 
/**
 * The lasting suspicion that the next tap would add, in percent.
 */
tapPrice: number, };

/**
 * A pocket's decoys and bays.
 */
export type PickpocketSwap = { 
/**
 * The choice. The first is in hand until another is chosen.
 */
decoys: Array<PickpocketDecoy>, 
/**
 * Where the decoy starts.
 */
start: PickpocketPoint, 
/**
 * The centres of the round places where the two can pass.
 */
bays: Array<PickpocketPoint>, 
/**
 * From cloth to cloth.
 */
bayWidth: number, 
/**
 * How far the item alone can rise or sink before the mark feels it.
 */
give: number, };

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
millisLeft: number, 
/**
 * What hangs on the choice, while choosing.
 */
stake?: PickpocketStake, 
/**
 * The walk and the folds, in `forks`.
 */
street?: PickpocketStreet, 
/**
 * The decoy and the weight, in `swap`.
 */
balance?: PickpocketBalance, };

/**
 * A short cut: all that lies within half its width of its spine.
 */
export type PickpocketWay = { 
/**
 * From cloth to cloth.
 */
width: number, 
/**
 * The middle line.
 */
spine: Array<PickpocketPoint>, };

/**
 * A change to one pocket.
 */
export type PocketChange = { "item": PickpocketItem } | { "width": number } | { "move": { handle: PocketHandle, to: PickpocketPoint, } } | { "add": PocketPart } | { "remove": PocketHandle } | { "flip": { way: number, fold: number, } } | { "street": { index: number, seconds: number, } } | { "decoy": PickpocketDecoyKind } | { "give": number };

/**
 * A handle where it is on the coat.
 */
export type PocketGrip = { handle: PocketHandle, at: PickpocketPoint, canRemove: boolean, };

/**
 * Names a part of a pocket. The path's first corner is the mouth, and the item lies at its last.
 */
export type PocketHandle = { "is": "corner", index: number, } | { "is": "bell", index: number, } | { "is": "bay", index: number, } | { "is": "way", way: number, index: number, } | { "is": "fold", way: number, index: number, };

/**
 * Something that can be added to a pocket.
 */
export type PocketPart = "corner" | "bell" | "way" | "bay";

export type PocketSketch = { 
/**
 * The path's corners come first, in order.
 */
grips: Array<PocketGrip>, 
/**
 * What its variety is made of, and whether there is room for one more.
 */
parts: Array<[PocketPart, boolean]>, width: Gauge, streets: Array<Gauge>, give: Gauge | null, };

export type pickpocketRulesTypes = {
  "pickpocket": { input: PickpocketInput; scene: PickpocketScene; view: PickpocketView; event: PickpocketEvent; query: null; answer: null; preview: PickpocketScene | null };
};
