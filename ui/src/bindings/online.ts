// Generated from the Rust types by `cargo xtask bindings`.
import type { AccountDevice, Crew, CrewChange, CrewInvitation, CrewTables, Failure, ItemReport, KeptTwice, Leaderboard, LevelRef, Message, OwnAccount, PendingDocument, PlayerCard, RemixedItem, SculpturePage, ShelfEntry, Ticket } from ".";

export type BlockPlayer = { player: string, isBlocked: boolean, };

export type BoardView = { board: Leaderboard, 
/**
 * The way to play its level, if this device has it.
 */
level: LevelRef | null, 
/**
 * Why the server did not take the account's win.
 */
refusal: Failure | null, };

export type CaughtUp = { 
/**
 * Whether another device's work has changed what the screens show.
 */
hasArrivals: boolean, 
/**
 * The first thing that went wrong.
 */
failure: Failure | null, };

export type ChangeCrew = { crew: string, change: CrewChange, };

export type CrewOnDay = { crew: string, 
/**
 * The device's date, as 2026-12-25.
 */
day: string, };

/**
 * An invitation in each form that it travels in.
 */
export type CrewTicket = { code: string, link: string, invitation: CrewInvitation, };

/**
 * All that a crew's screen shows.
 */
export type CrewWall = { crew: Crew, tables: CrewTables, shelf: Array<ShelfEntry>, };

export type DeviceOffer = { link: string, code: string, 
/**
 * How long it lasts.
 */
minutes: number, };

/**
 * A member, an invitation or an item.
 */
export type InCrew = { crew: string, id: string, };

export type InviteToCrew = { crew: string, 
/**
 * An invitation that is to get a new code.
 */
id: string | null, seats: number, };

export type JoinServer = { 
/**
 * An address as it was typed, or a link. A link's invitation or device code is used unless `by` is given.
 */
server: string, by?: WayIn, deviceName?: string, };

export type LikeItem = { id: string, title: string, isLiked: boolean, };

export type LinkTarget = "join" | "device" | "item" | "crew";

/**
 * What the page may know of a [`Membership`].
 */
export type OnlineStatus = { server: string, serverName: string | null, 
/**
 * It offers the server to a friend.
 */
link: string, player: PlayerCard, 
/**
 * The profile that the account appears as.
 */
alias: string, };

export type OutboxEntry = { id: string, task: 'publish' | 'like' | 'report', title: string, 
/**
 * There is none while it waits.
 */
outcome: OutboxOutcome | null, };

/**
 * What the player is still to be told of an entry. It stays until the page removes it.
 */
export type OutboxOutcome = { "is": "published", item: string, } | { "is": "refused", failure: Failure, };

export type PublishItem = { ticket: Ticket, isListed: boolean, 
/**
 * An item's id.
 */
remixOf: string | null, };

/**
 * What publishing a document would mean.
 */
export type PublishOffer = { 
/**
 * Whether the account's alias has won all that it must, for the document to be listed.
 */
isWon: boolean, original: RemixedItem | null, };

export type RemixItem = { id: string, 
/**
 * Their name.
 */
author: string, };

export type ReportItem = { id: string, title: string, report: ItemReport, };

export type ServerLink = { server: string, to: LinkTarget, value: string, };

export type SyncStatus = { 
/**
 * When a round last went through.
 */
syncedAt: number | null, 
/**
 * How many rows the server does not have yet.
 */
unsent: number, 
/**
 * How many have arrived, and wait for work to be closed or for more to arrive.
 */
unmerged: number, 
/**
 * How many have arrived and cannot be read.
 */
damaged: number, 
/**
 * What else cannot be synced, and why.
 */
obstacles: Array<Message>, 
/**
 * The latest first.
 */
keptTwice: Array<KeptTwice>, };

export type WayIn = { "way": "new", "secret": string } | { "way": "code", "secret": string } | { "way": "phrase", "secret": string };

export type WhichSculptures = { level: string, 
/**
 * The `next` of the page before.
 */
after?: string, };

export type WhoseRun = { level: string, player: string, };

export type onlineCommands = {
  "online.account": { arguments: null; reply: OwnAccount };
  "online.appearAs": { arguments: string; reply: OwnAccount };
  "online.board": { arguments: string; reply: BoardView | null };
  "online.catchUp": { arguments: null; reply: CaughtUp };
  "online.copySculpture": { arguments: WhoseRun; reply: PendingDocument };
  "online.deleteAccount": { arguments: null; reply: null };
  "online.deviceCode": { arguments: null; reply: DeviceOffer };
  "online.devices": { arguments: null; reply: Array<AccountDevice> };
  "online.dismissKeptTwice": { arguments: null; reply: null };
  "online.export": { arguments: null; reply: boolean };
  "online.face": { arguments: string; reply: string };
  "online.join": { arguments: JoinServer; reply: OnlineStatus };
  "online.leave": { arguments: null; reply: boolean };
  "online.link": { arguments: string; reply: ServerLink };
  "online.newPhrase": { arguments: null; reply: string };
  "online.revoke": { arguments: string; reply: null };
  "online.run": { arguments: WhoseRun; reply: PendingDocument };
  "online.sculpture": { arguments: WhoseRun; reply: PendingDocument };
  "online.sculptures": { arguments: WhichSculptures; reply: SculpturePage };
  "online.status": { arguments: null; reply: OnlineStatus | null };
  "online.syncStatus": { arguments: null; reply: SyncStatus };
};
