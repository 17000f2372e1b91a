// Generated from the Rust types by `cargo xtask bindings`.
import type { JobThing } from ".";

/**
 * A thing that passes between two stages, each counted from 0.
 */
export type JobHandover = { 
/**
 * What it is.
 */
thing: JobThing, 
/**
 * The stage that gives it.
 */
from: number, 
/**
 * The stage that uses it.
 */
to: number, };
