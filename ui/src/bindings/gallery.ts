// Generated from the Rust types by `cargo xtask bindings`.
import type { BlockPlayer, Difficulty, GameId, Kept, LikeItem, PendingDocument, PlayerCard, Prize, PublishItem, PublishOffer, RemixItem, ReportItem, ShadowDesign, StoryScene, Ticket } from ".";

/**
 * The `kind` of an [`ItemCover`].
 */
export type CoverKind = "level" | "job" | "design";

/**
 * An item as a list shows it. It holds none of the item's secrets.
 */
export type ItemCard = { id: string, title: string, author: PlayerCard, cover: ItemCover, 
/**
 * From 1 to 5. A sculpture has none.
 */
grade: Difficulty | null, likes: number, 
/**
 * By the player who asked.
 */
isLiked: boolean, listing: ItemListing, origin: ItemOrigin, 
/**
 * What it is a remix or a copy of, unless that has gone.
 */
original: ItemCredit | null, createdAt: number, };

/**
 * What an item is, and what to draw for it.
 */
export type ItemCover = { "kind": "level", game: GameId, 
/**
 * Its board is at `/v1/levels/{digest}/board`.
 */
digest: string, variety: string, 
/**
 * What the game's level picker draws before the level is won, or null.
 */
preview: unknown, } | { "kind": "job", prize: Prize, scene: StoryScene, 
/**
 * Each stage's.
 */
games: Array<GameId>, } | { "kind": "design", thumbnail: ShadowDesign, blocks: number, };

export type ItemCredit = { 
/**
 * It is kept back unless that item is listed.
 */
id: string | null, title: string, 
/**
 * The author's name.
 */
author: string, };

export type ItemListing = "listed" | "awaits-win" | "unlisted";

export type ItemOrder = "newest" | "liked";

export type ItemOrigin = "own" | "remix" | "copy" | "shipped";

export type ItemPage = { items: Array<ItemCard>, 
/**
 * There is none on the last page.
 */
next: string | null, };

/**
 * Which items to list. Every field narrows the list.
 */
export type ItemQuery = { order?: ItemOrder, kind?: CoverKind, game?: GameId, grade?: Difficulty, 
/**
 * A player's id. Your own also gives your items that are not listed.
 */
author?: string, 
/**
 * Words, each of which starts a word of the title or of the author's name.
 */
search?: string, 
/**
 * The `next` of the page before.
 */
after?: string, };

/**
 * What a player tells the host about an item.
 */
export type ItemReport = { reason: ReportReason, note: string | null, };

export type ReportReason = "offensive" | "stolen" | "spam" | "other";

export type galleryCommands = {
  "gallery.block": { arguments: BlockPlayer; reply: null };
  "gallery.blocked": { arguments: null; reply: Array<PlayerCard> };
  "gallery.card": { arguments: string; reply: ItemCard };
  "gallery.like": { arguments: LikeItem; reply: null };
  "gallery.link": { arguments: string; reply: string };
  "gallery.list": { arguments: ItemQuery; reply: ItemPage };
  "gallery.offer": { arguments: Ticket; reply: PublishOffer };
  "gallery.open": { arguments: string; reply: PendingDocument };
  "gallery.publish": { arguments: PublishItem; reply: string };
  "gallery.remix": { arguments: RemixItem; reply: Kept };
  "gallery.report": { arguments: ReportItem; reply: null };
  "gallery.takeDown": { arguments: string; reply: null };
};
