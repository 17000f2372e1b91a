// Generated from the Rust types by `cargo xtask bindings`.
import type { Difficulty, LevelRef, Message, NameWork, PendingDocument, ShadowDesign, ShadowLine, ShadowMove, ShadowPlace, ShadowReason, ShadowSize, ShadowVariety, Stars, Started, Ticket } from ".";

/**
 * A design in the workshop's list.
 */
export type DesignCard = { id: string, name: string, kind: DesignKind, size: ShadowSize, blocks: number, updatedAt: number, 
/**
 * The design, shrunk if it is large.
 */
thumbnail: ShadowDesign, 
/**
 * A sketch's shadows, as in a level's preview.
 */
walls: Array<Array<string>> | null, };

/**
 * Which rules a design opens under.
 */
export type DesignKind = "free" | "showpiece" | "sketch";

/**
 * The counted level that a design makes, for its author to look at.
 */
export type ForgeryProof = { 
/**
 * A title that does not give the figure away.
 */
title: Message, 
/**
 * The design as the level has it: cropped, and shrunk if it was large.
 */
figure: ShadowDesign, grade: Difficulty | null, 
/**
 * The cells that the level gives away, whether they hold a block or not.
 */
given: Array<[number, number, number]>, lines: Array<ShadowLine>, steps: Array<ProofStep>, };

/**
 * A winning build.
 */
export type GalleryEntry = { 
/**
 * For `play.open` and `play.shareRun`.
 */
run: string, name: string, stars: Stars, blocks: number, millis: number, 
/**
 * The build, shrunk if it is large.
 */
thumbnail: ShadowDesign, };

export type MakeLevel = { id: string, 
/**
 * Whether a plain level has the third shadow, from above. A sketch has those that are drawn.
 */
floor: boolean, 
/**
 * Plain if it is left out. A counted level is the one that `forgery.prove` shows.
 */
variety?: ShadowVariety, 
/**
 * Without one, a plain level has the design's name, and a counted one a title that hides it.
 */
title?: string, };

export type NewDesign = { name: string, size: ShadowSize, 
/**
 * Whether its shadows are to be drawn, in place of its blocks being built.
 */
sketch?: boolean, };

export type OpenedDesign = { kind: DesignKind, started: Started, name: string, };

export type ProofStep = { why: Message, 
/**
 * Where to look.
 */
place: ShadowPlace, 
/**
 * Why the move follows.
 */
reason: ShadowReason, 
/**
 * What follows.
 */
move: ShadowMove, };

export type ShareBuild = { 
/**
 * A puzzle's or the workshop's.
 */
session: number, title: string, };

/**
 * A winning build or a workshop design.
 */
export type Showpiece = { 
/**
 * Whether `id` names a design, and not a run.
 */
isDesign: boolean, id: string, 
/**
 * The design's name, the figure's or the level's.
 */
name: string, 
/**
 * The build, shrunk if it is large.
 */
thumbnail: ShadowDesign, };

export type forgeryCommands = {
  "forgery.cancel": { arguments: null; reply: null };
  "forgery.create": { arguments: NewDesign; reply: string };
  "forgery.delete": { arguments: string; reply: null };
  "forgery.designs": { arguments: null; reply: Array<DesignCard> };
  "forgery.duplicate": { arguments: NameWork; reply: string };
  "forgery.gallery": { arguments: string; reply: Array<GalleryEntry> };
  "forgery.heldDesign": { arguments: Ticket; reply: ShadowDesign };
  "forgery.makeLevel": { arguments: MakeLevel; reply: LevelRef };
  "forgery.makeShowpiece": { arguments: string; reply: string };
  "forgery.open": { arguments: string; reply: OpenedDesign };
  "forgery.progress": { arguments: null; reply: number };
  "forgery.prove": { arguments: string; reply: ForgeryProof | null };
  "forgery.rename": { arguments: NameWork; reply: string };
  "forgery.restore": { arguments: string; reply: null };
  "forgery.share": { arguments: string; reply: PendingDocument };
  "forgery.shareBuild": { arguments: ShareBuild; reply: PendingDocument };
  "forgery.showpieces": { arguments: null; reply: Array<Showpiece> };
};
