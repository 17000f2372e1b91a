// Generated from the Rust types by `cargo xtask bindings`.
import type { BombLine } from ".";

/**
 * A note. It holds nothing of its bomb but the number of wires.
 */
export type BombNote = { 
/**
 * What opens it on any device.
 */
code: string, 
/**
 * Three digits, by which two players know that they have halves of one bomb.
 */
seal: number, 
/**
 * How many wires its bomb has.
 */
wires: number, 
/**
 * What it says.
 */
lines: Array<BombLine>, };
