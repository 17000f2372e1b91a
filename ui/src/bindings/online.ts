// Generated from the Rust types by `cargo xtask bindings`.
import type { Failure, PlayerCard } from ".";

export type CaughtUp = { 
/**
 * Whether another device's work has changed what the screens show.
 */
hasArrivals: boolean, 
/**
 * The first thing that went wrong.
 */
failure: Failure | null, };

export type JoinServer = { server: string, };

/**
 * What the page may know of a [`Membership`].
 */
export type OnlineStatus = { server: string, player: PlayerCard, 
/**
 * The profile that the account appears as.
 */
alias: string, };

export type onlineCommands = {
  "online.catchUp": { arguments: null; reply: CaughtUp };
  "online.face": { arguments: string; reply: string };
  "online.join": { arguments: JoinServer; reply: OnlineStatus };
  "online.leave": { arguments: null; reply: null };
  "online.status": { arguments: null; reply: OnlineStatus | null };
};
