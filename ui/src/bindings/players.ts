// Generated from the Rust types by `cargo xtask bindings`.

export type AccountDevice = { id: string, 
/**
 * It may be empty.
 */
name: string, addedAt: number, 
/**
 * To within an hour.
 */
seenAt: number, 
/**
 * Whether it is the one that asks.
 */
isThis: boolean, };

/**
 * An account as its owner sees it.
 */
export type OwnAccount = { player: PlayerCard, 
/**
 * The app's id for the alias that the account appears as.
 */
alias: string | null, hasPhrase: boolean, isBanned: boolean, storedBytes: number, mostBytes: number, };

/**
 * A player as the others see them.
 */
export type PlayerCard = { id: string, name: string, 
/**
 * The digest of their picture, which is at `/v1/faces/{digest}`.
 */
face: string | null, };
