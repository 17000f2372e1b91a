// Generated from the Rust types by `cargo xtask bindings`.
import type { AccountDevice, Failure, KeptTwice, Leaderboard, LevelRef, Message, OwnAccount, PendingDocument, PlayerCard, SculpturePage } from ".";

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

export type DeviceOffer = { link: string, code: string, 
/**
 * How long it lasts.
 */
minutes: number, };

export type JoinServer = { 
/**
 * An address as it was typed, or a link. A link's invitation or device code is used unless `by` is given.
 */
server: string, by?: WayIn, deviceName?: string, };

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
