// Generated from the Rust types by `cargo xtask bindings`.
import type { EditorSubject, GameId, Json, Reputation, ShadowDesign } from ".";

/**
 * A sculpture as it is today.
 */
export type MuseumPiece = { id: PieceId, name: string, 
/**
 * Its blocks, shrunk if it is large.
 */
thumbnail: ShadowDesign, };

export type NameWork = { id: string, name: string, };

/**
 * Names a sculpture, whatever it is called or looks like by now.
 */
export type PieceId = { kind: PieceKind, id: string, };

export type PieceKind = "figure" | "design" | "build";

export type RemixedItem = { 
/**
 * Its id on its server.
 */
item: string, title: string, author: string, };

export type TrashCard = { kind: WorkKind, id: string, title: string, picture: TrashPicture, deletedAt: number, };

export type TrashItem = { kind: WorkKind, id: string, };

export type TrashList = { 
/**
 * Every kind that has something deleted.
 */
kinds: Array<WorkKind>, 
/**
 * Of the kind that was asked for.
 */
total: number, 
/**
 * The latest first.
 */
cards: Array<TrashCard>, };

export type TrashPicture = { "of": "face", portrait: string | null, reputation: Reputation | null, } | { "of": "build", thumbnail: ShadowDesign, } | { "of": "level", game: GameId, preview: Json, } | { "of": "blueprint", subject: EditorSubject, preview: Json, } | { "of": "topic" };

export type TrashQuery = { 
/**
 * Without one, all kinds are listed.
 */
kind?: WorkKind, limit: number, };

/**
 * The kinds of work, as the page names them to the player.
 */
export type WorkKind = "alias" | "face" | "design" | "blueprint" | "level" | "game" | "topic" | "plinth";
