// Generated from the Rust types by `cargo xtask bindings`.
import type { AliasLook, PendingDocument, Ticket } from ".";

/**
 * A name, and the layers and ink that make a portrait.
 */
export type Alias = { name: string, 
/**
 * From back to front.
 */
layers: Array<AliasLayer>, 
/**
 * Drawn over the layers, oldest first.
 */
ink: Array<AliasStroke>, };

/**
 * A profile as the line-up shows it.
 */
export type AliasCard = { id: string, name: string, portrait: string | null, current: boolean, deleted: boolean, 
/**
 * From 0 to 7.
 */
rank: number, 
/**
 * On the rooms' campaign levels.
 */
stars: number, bounty: number, };

/**
 * A piece as the creator offers it.
 */
export type AliasGear = { id: string, rank: number, locked: boolean, slot: AliasSlot, layer: AliasLayer, };

/**
 * One picture in the stack. It carries its own art, so it looks the same whatever becomes of its source.
 */
export type AliasLayer = { source: AliasSource, place: AliasPlace, svg: string, };

/**
 * The box that a layer's art fills.
 */
export type AliasPlace = { 
/**
 * The centre.
 */
x: number, y: number, width: number, height: number, 
/**
 * Degrees clockwise about the centre.
 */
angle: number, 
/**
 * Mirrored left to right, before it is turned.
 */
flipped: boolean, };

/**
 * Where on the body a piece is worn. "Surprise me" takes at most one piece for each.
 */
export type AliasSlot = "body" | "cheek" | "face" | "hat";

/**
 * Where a layer's art came from.
 */
export type AliasSource = { "type": "figure", look: AliasLook, } | { "type": "gear", id: string, } | { "type": "drawing" };

/**
 * One stroke of ink, as the polygon around it.
 */
export type AliasStroke = { 
/**
 * `#rrggbb`.
 */
colour: string, 
/**
 * In tenths of a unit: the first corner's x and y, then the step to each next one.
 */
outline: Array<number>, 
/**
 * Whether it carries on the one before. A long line is stored in lengths, and erased as one.
 */
continues?: boolean, };

export type GearWearer = { 
/**
 * `None` for an alias that has not been saved before.
 */
profile: string | null, };

export type NameAlias = { profile: string, name: string, };

export type SaveAlias = { 
/**
 * `None` for an alias that has not been saved before.
 */
profile: string | null, alias: Alias, 
/**
 * Whether the face that this replaces goes to "Recently deleted", as it does once in a sitting.
 */
keepsFormer?: boolean, };

export type aliasCommands = {
  "alias.delete": { arguments: string; reply: null };
  "alias.duplicate": { arguments: NameAlias; reply: string };
  "alias.export": { arguments: string; reply: PendingDocument };
  "alias.gear": { arguments: GearWearer | null; reply: Array<AliasGear> };
  "alias.hold": { arguments: boolean; reply: null };
  "alias.open": { arguments: string | null; reply: Alias | null };
  "alias.rename": { arguments: NameAlias; reply: null };
  "alias.restore": { arguments: string; reply: null };
  "alias.roster": { arguments: null; reply: Array<AliasCard> };
  "alias.save": { arguments: SaveAlias; reply: string };
  "alias.switch": { arguments: string; reply: null };
  "alias.unpack": { arguments: Ticket; reply: Alias };
};
