// Generated from the Rust types by `cargo xtask bindings`.
import type { LevelRef, NameWork, OpenedWork, PendingDocument, ShadowDesign, ShadowSize, Stars, Ticket } from ".";

/**
 * A design in the workshop's list.
 */
export type DesignCard = { id: string, name: string, size: ShadowSize, blocks: number, updatedAt: number, 
/**
 * The design, shrunk if it is large.
 */
thumbnail: ShadowDesign, };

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
 * Whether the level has the third shadow, from above.
 */
floor: boolean, };

export type NewDesign = { name: string, size: ShadowSize, };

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
 * The design's name, or the level's.
 */
name: string, 
/**
 * The build, shrunk if it is large.
 */
thumbnail: ShadowDesign, };

export type forgeryCommands = {
  "forgery.create": { arguments: NewDesign; reply: string };
  "forgery.delete": { arguments: string; reply: null };
  "forgery.designs": { arguments: null; reply: Array<DesignCard> };
  "forgery.duplicate": { arguments: NameWork; reply: string };
  "forgery.gallery": { arguments: string; reply: Array<GalleryEntry> };
  "forgery.heldDesign": { arguments: Ticket; reply: ShadowDesign };
  "forgery.makeLevel": { arguments: MakeLevel; reply: LevelRef };
  "forgery.open": { arguments: string; reply: OpenedWork };
  "forgery.rename": { arguments: NameWork; reply: string };
  "forgery.restore": { arguments: string; reply: null };
  "forgery.share": { arguments: string; reply: PendingDocument };
  "forgery.shareBuild": { arguments: ShareBuild; reply: PendingDocument };
  "forgery.showpieces": { arguments: null; reply: Array<Showpiece> };
};
