// Generated from the Rust types by `cargo xtask bindings`.

/**
 * A player as the others see them.
 */
export type PlayerCard = { id: string, name: string, 
/**
 * The digest of their picture, which is at `/v1/faces/{digest}`.
 */
face: string | null, };
