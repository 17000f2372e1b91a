// Generated from the Rust types by `cargo xtask bindings`.
import type { Difficulty } from ".";

/**
 * Where a level comes from.
 */
export type LevelRef = { "from": "campaign", id: string, } | { "from": "endless", seed: string, difficulty: Difficulty, } | { "from": "stored", digest: string, 
/**
 * A draft's name while it is tried out, whatever else the same level is called.
 */
title?: string, };
