// Generated from the Rust types by `cargo xtask bindings`.

/**
 * An input, applied once `tick` ticks have passed.
 */
export type Timed<I> = { 
/**
 * Ticks since the start.
 */
tick: number, 
/**
 * What the player did.
 */
input: I, };
