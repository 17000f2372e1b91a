// Generated from the Rust types by `cargo xtask bindings`.
import type { Difficulty } from ".";

/**
 * Where a level comes from.
 */
export type LevelRef = { "from": "campaign", id: string, } | { "from": "endless", seed: string, difficulty: Difficulty, 
/**
 * One of the game's varieties. Without it, a seed gives what it gave before there were any.
 */
variety?: string, } | { "from": "stored", digest: string, 
/**
 * A draft's name while it is tried out, whatever else the same level is called.
 */
title?: string, };
