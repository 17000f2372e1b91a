// Generated from the Rust types by `cargo xtask bindings`.

/**
 * A value whose type depends on the game. The page finds it in `RulesTypes`.
 */
export type Json = unknown;
