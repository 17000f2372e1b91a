// Generated from the Rust types by `cargo xtask bindings`.
import type { GameId, LevelRef } from ".";

/**
 * A format that Caper writes, named by its extension.
 */
export type Format = "json" | "txt" | "vox" | "svg" | "png";

/**
 * Where an imported document can be found, so that the page can go there.
 */
export type Kept = { "is": "level", game: GameId, level: LevelRef, 
/**
 * The run that came with it.
 */
run?: string, } | { "is": "item", room: string, id: string, };

/**
 * A valid document that waits to be kept, used or exported.
 */
export type Parcel = { ticket: Ticket, kind: string, title: string, formats: Array<Format>, warnings: Array<string>, };

export type SaveParcel = { ticket: Ticket, format: Format, };

/**
 * A picture that the page drew itself.
 */
export type SavePicture = { title: string, 
/**
 * In Base64, since Android carries no raw bytes.
 */
png: string, };

export type Ticket = number;

export type filesCommands = {
  "files.arrived": { arguments: null; reply: Parcel | null };
  "files.code": { arguments: Ticket; reply: string };
  "files.fit": { arguments: null; reply: Parcel };
  "files.keep": { arguments: Ticket; reply: Kept };
  "files.paste": { arguments: string; reply: Parcel };
  "files.pick": { arguments: null; reply: Parcel | null };
  "files.save": { arguments: SaveParcel; reply: boolean };
  "files.savePicture": { arguments: SavePicture; reply: boolean };
};
