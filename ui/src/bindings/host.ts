// Generated from the Rust types by `cargo xtask bindings`.

/**
 * The strength of a vibration.
 */
export type Buzz = "tick" | "bump" | "thud";
