// Generated from the Rust types by `cargo xtask bindings`.
import type { Format, GameId, LevelRef, Message } from ".";

/**
 * What an editor makes: a job, or a level of a game.
 */
export type EditorSubject = "job" | GameId;

export type ItemKind = "alias" | "backup" | "design" | "job" | "link" | "note";

/**
 * What was stored or brought back, so that the page can go there.
 */
export type Kept = { "is": "level", game: GameId, level: LevelRef, 
/**
 * The run that came with it.
 */
run?: string, } | { "is": "item", kind: ItemKind, id: string, } | { "is": "blueprint", subject: EditorSubject, id: string, };

/**
 * A valid document that waits to be kept, used or exported.
 */
export type PendingDocument = { ticket: Ticket, kind: string, 
/**
 * In English, as are `warnings`.
 */
title: string, titleText: Message, formats: Array<Format>, warnings: Array<string>, warningTexts: Array<Message>, 
/**
 * Whether it came as a link or as pasted text, and not as a file.
 */
isText: boolean, };

export type SaveDocument = { ticket: Ticket, format: Format, };

/**
 * A picture that the page drew itself.
 */
export type SavePicture = { title: string, 
/**
 * In Base64, since Android carries no raw bytes.
 */
png: string, };

export type ShareWay = "link" | "code" | "file";

/**
 * A document as text. It has neither a code nor a link if they would be too long for any use.
 */
export type Sharing = { 
/**
 * The way that is likeliest to work.
 */
lead: ShareWay, code: string | null, 
/**
 * There is none without a site.
 */
link: string | null, 
/**
 * Whether the link makes a QR code that can be scanned from a phone's screen.
 */
fitsQr: boolean, 
/**
 * The characters that a chat message can hold. Only a code or link that fits them leads.
 */
chatLimit: number, };

export type Ticket = number;

export type filesCommands = {
  "files.arrived": { arguments: null; reply: PendingDocument | null };
  "files.code": { arguments: Ticket; reply: string };
  "files.fit": { arguments: null; reply: PendingDocument };
  "files.keep": { arguments: Ticket; reply: Kept };
  "files.paste": { arguments: string; reply: PendingDocument };
  "files.pick": { arguments: null; reply: PendingDocument | null };
  "files.portrait": { arguments: Ticket; reply: string | null };
  "files.save": { arguments: SaveDocument; reply: boolean };
  "files.savePicture": { arguments: SavePicture; reply: boolean };
  "files.share": { arguments: Ticket; reply: Sharing };
};
