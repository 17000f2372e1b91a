// Generated from the Rust types by `cargo xtask bindings`.
import type { LevelRef } from ".";

export type NewLevelDraft = { name: string, 
/**
 * The level to copy.
 */
from: LevelRef, };
