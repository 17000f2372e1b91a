// Generated from the Rust types by `cargo xtask bindings`.

/**
 * How many minutes the player's clock is ahead of UTC. Only the page knows the time zone on every system.
 */
export type UtcOffset = number;
