// Generated from the Rust types by `cargo xtask bindings`.
import type { Format, GameId, LevelRef, Message } from ".";

export type ItemKind = "alias" | "backup" | "blueprint" | "design" | "job";

/**
 * What was stored or brought back, so that the page can go there.
 */
export type Kept = { "is": "level", game: GameId, level: LevelRef, 
/**
 * The run that came with it.
 */
run?: string, } | { "is": "item", kind: ItemKind, id: string, };

/**
 * A valid document that waits to be kept, used or exported.
 */
export type PendingDocument = { ticket: Ticket, kind: string, 
/**
 * In English, as are `warnings`.
 */
title: string, titleText: Message, formats: Array<Format>, warnings: Array<string>, warningTexts: Array<Message>, };

export type SaveDocument = { ticket: Ticket, format: Format, };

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
  "files.arrived": { arguments: null; reply: PendingDocument | null };
  "files.code": { arguments: Ticket; reply: string };
  "files.fit": { arguments: null; reply: PendingDocument };
  "files.keep": { arguments: Ticket; reply: Kept };
  "files.paste": { arguments: string; reply: PendingDocument };
  "files.pick": { arguments: null; reply: PendingDocument | null };
  "files.save": { arguments: SaveDocument; reply: boolean };
  "files.savePicture": { arguments: SavePicture; reply: boolean };
};
