// Generated from the Rust types by `cargo xtask bindings`.
import type { BombNote, Gauge, LevelRef, PendingDocument } from ".";

/**
 * A cut that set a bomb off.
 */
export type BombBlunder = { 
/**
 * The wire's index.
 */
wire: number, 
/**
 * The index of a clue that forbade it outright. Never given where a clue may be false, since it would clear that one.
 */
line: number | null, };

/**
 * The parts of a bomb that its note asks about, and that never change.
 */
export type BombCasing = { 
/**
 * The number on its plate, of four digits.
 */
serial: number, 
/**
 * The cells in its battery, from 1 to 3.
 */
cells: number, 
/**
 * Its maker's mark.
 */
mark: BombMark, };

/**
 * Where some wires go in the order, or do not.
 */
export type BombClaim = { 
/**
 * There are several only if the places are ruled out.
 */
wires: Array<number>, 
/**
 * In rising order.
 */
places: Array<number>, 
/**
 * Whether the wires take none of the places. Otherwise the wire takes one of them.
 */
isRuledOut: boolean, };

/**
 * One line of the bomb-maker's note.
 */
export type BombClue = { 
/**
 * What it says.
 */
rule: BombRule, 
/**
 * The wires that it says it of.
 */
wires: Array<BombName>, 
/**
 * Makes it conditional: it then binds only if the first of these is cut before the second.
 */
condition?: [BombName, BombName], };

/**
 * The colour of a wire.
 */
export type BombColour = "red" | "orange" | "yellow" | "green" | "blue" | "purple" | "pink" | "white";

/**
 * A wire as it lies on the board.
 */
export type BombDrawnWire = { 
/**
 * Its colour.
 */
colour: BombColour, 
/**
 * Its pattern.
 */
pattern: BombPattern, 
/**
 * The terminal that it ends on, for players who cannot trace it by eye.
 */
terminal: number, 
/**
 * Its curve, from socket to terminal.
 */
points: Array<[number, number]>, };

/**
 * A change to a bomb. A wire that has the colour, pattern or column in question gets the old one in exchange.
 */
export type BombEdit = "addWire" | { "removeWire": number } | { "colour": { wire: number, colour: BombColour, } } | { "pattern": { wire: number, pattern: BombPattern, } } | { "lead": { wire: number, stop: number, x: number, } } | { "addClue": BombClue } | { "removeClue": number } | "mend" | { "sleeved": number } | { "seconds": number };

/**
 * What the defuser needs to hand a note over unread.
 */
export type BombEnvelope = { code: string, seal: number, 
/**
 * For a QR code.
 */
address: string, 
/**
 * Whether the address is a link, which a camera opens. There is none without a site.
 */
isLink: boolean, };

/**
 * Something that the bomb does.
 */
export type BombEvent = { "is": "cut", 
/**
 * Its index.
 */
wire: number, 
/**
 * Where.
 */
at: [number, number], } | { "is": "sparked", 
/**
 * Its index.
 */
wire: number, 
/**
 * Where.
 */
at: [number, number], } | { "is": "snagged" } | { "is": "missed" } | { "is": "second", 
/**
 * What it now shows.
 */
left: number, } | { "is": "defused" } | { "is": "exploded" };

/**
 * What the player can do to a bomb.
 */
export type BombInput = { "swipe": [[number, number], [number, number]] } | { "cut": number } | "stop-clock";

/**
 * The lamp of a bomb for two, as it stands.
 */
export type BombLamp = { 
/**
 * What it has shown. It shows the last of these now.
 */
shown: Array<BombSuit>, 
/**
 * How many wires were cut when it last changed.
 */
since: number | null, 
/**
 * The cuts to go before it next changes, if it will.
 */
cutsToGo: number | null, };

/**
 * One line of the reader's note.
 */
export type BombLine = { 
/**
 * Without one, the line always counts.
 */
sign: BombSign | null, 
/**
 * What it says of the order.
 */
clue: BombClue, };

/**
 * A maker's mark. They come in pairs that look alike, so that one word does not describe any.
 */
export type BombMark = "key-left" | "key-right" | "sand-above" | "sand-below" | "eye-open" | "eye-shut" | "crown-of-three" | "crown-of-four";

/**
 * How a clue points to one wire.
 */
export type BombName = { "colour": BombColour } | { "pattern": BombPattern } | { "terminal": number };

/**
 * Odd or even.
 */
export type BombParity = "odd" | "even";

/**
 * Steps that prove one thing: that some lines are true, or which wire is next.
 */
export type BombPassage = { 
/**
 * In reading order.
 */
steps: Array<BombStep>, 
/**
 * If it is about the lie, the lines that may still be it afterwards.
 */
suspects: Array<number> | null, };

/**
 * The print on a wire, which tells it from the others without its colour.
 */
export type BombPattern = "plain" | "striped" | "dotted" | "dashed" | "lined" | "banded" | "zigzag" | "chequered";

/**
 * What a level's card shows of a bomb: too little to start on it before the clock does.
 */
export type BombPreview = { colours: Array<BombColour>, seconds: number, 
/**
 * Whether its note goes to a second player.
 */
isForTwo?: boolean, };

/**
 * How a step uses a line.
 */
export type BombReading = "plain" | "opposite" | "met" | "unmet";

/**
 * What a step says.
 */
export type BombReason = { "is": "clash", lines: Array<number>, } | { "is": "alibi", line: number, witnesses: Array<number>, } | { "is": "lie", line: number, } | { "is": "lie-by-trial", line: number, } | { "is": "suppose-true", lines: Array<number>, } | { "is": "suppose-lie", line: number, witnesses: Array<number>, } | { "is": "suppose-next", wire: number, place: number, } | { "is": "sparked", claim: BombClaim, } | { "is": "follows", given: Array<BombClaim>, line: number, reading: BombReading, claim: BombClaim, } | { "is": "only-wire", wire: number, place: number, } | { "is": "only-place", wire: number, place: number, } | { "is": "broken", given: Array<BombClaim>, line: number, reading: BombReading, } | { "is": "no-place", wire: number, } | { "is": "no-wire", place: number, } | { "is": "not-next", wire: number, place: number, } | { "is": "not-next-by-trial", wire: number, place: number, } | { "is": "consult", sign: BombSign | null, place: number, } | { "is": "read-out", line: number, place: number, } | { "is": "cut", wire: number, place: number, };

/**
 * What a clue says of its wires: A, and perhaps B and C.
 */
export type BombRule = "first" | "second" | "third" | "last" | "inside" | "before" | "then" | "together" | "skip" | "in-order" | "between";

/**
 * A bomb with its lid off.
 */
export type BombScene = { 
/**
 * The board's width and height.
 */
size: [number, number], 
/**
 * The wires, the lowest first.
 */
wires: Array<BombDrawnWire>, 
/**
 * The index of the point at which each wire enters its sleeve, if there are sleeves.
 */
sleeve: number | null, 
/**
 * The note.
 */
clues: Array<BombClue>, 
/**
 * For each clue, the index of the wire that each of its names points to, its condition's last.
 */
namedWires: Array<Array<number>>, 
/**
 * The time on the clock at the start.
 */
seconds: number, 
/**
 * What a wrong cut takes off the clock.
 */
penaltySeconds: number, 
/**
 * The time to leave on the clock for the third star.
 */
spareSeconds: number, 
/**
 * The wrong cut that sets it off.
 */
strikes: number, 
/**
 * What kind of note it has, unless that is plain.
 */
variety?: BombVariety, 
/**
 * What the note of a bomb for two asks about. The clues are then those in its lid.
 */
casing?: BombCasing, };

/**
 * What the defuser must see for a line of the note to count.
 */
export type BombSign = { "serial": BombParity } | { "cells": number } | { "mark": BombMark } | { "end": [BombColour, BombParity] } | { "lamp": BombSuit };

/**
 * A bomb as its editor shows it.
 */
export type BombSketch = { scene: BombScene, 
/**
 * For each wire, the stops of its route that can be moved, and where they are.
 */
stops: Array<Array<[number, [number, number]]>>, 
/**
 * The wires in cutting order, if there is just one.
 */
order: Array<number> | null, 
/**
 * The clue which that order makes false.
 */
lie: number | null, 
/**
 * Each rule, and how many wires it names.
 */
rules: Array<[BombRule, number]>, wireCount: Gauge, clueCount: Gauge, sleeved: Gauge, seconds: Gauge, };

/**
 * One thought.
 */
export type BombStep = { 
/**
 * What it says.
 */
reason: BombReason, 
/**
 * For each wire, the places that it may still take.
 */
places: Array<Array<number>>, 
/**
 * Whether those rest on a supposition, which is about to fail.
 */
isSupposed: boolean, };

/**
 * What the lamp can show.
 */
export type BombSuit = "spade" | "heart" | "diamond" | "club";

/**
 * What kind of note a bomb has.
 */
export type BombVariety = "plain" | "liar" | "duo";

/**
 * A bomb as it stands.
 */
export type BombView = { 
/**
 * Seconds on the clock, rounded up. Absent once the player has chosen to play untimed.
 */
secondsLeft: number | null, 
/**
 * Wrong cuts so far.
 */
strikes: number, 
/**
 * For each wire that is cut, the index of the point after which it parts.
 */
cuts: Array<number | null>, 
/**
 * For each clue, whether all its wires are cut.
 */
spent: Array<boolean>, 
/**
 * Its lamp, if it has one.
 */
lamp?: BombLamp, 
/**
 * The index of the false clue, once the bomb is defused.
 */
lie?: number, 
/**
 * The cut that set it off.
 */
blunder?: BombBlunder, };

export type bombCommands = {
  "bomb.envelope": { arguments: LevelRef; reply: BombEnvelope };
  "bomb.find": { arguments: string; reply: PendingDocument };
  "bomb.note": { arguments: string; reply: BombNote };
};

export type bombRulesTypes = {
  "bomb": { input: BombInput; scene: BombScene; view: BombView; event: BombEvent; query: null; answer: Array<BombPassage>; preview: BombPreview };
};
