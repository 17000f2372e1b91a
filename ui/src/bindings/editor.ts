// Generated from the Rust types by `cargo xtask bindings`.
import type { Message, Stars } from ".";

/**
 * The solver's verdict on a draft.
 */
export type Appraisal = { "is": "winnable", 
/**
 * What its run earned.
 */
stars: Stars, 
/**
 * See [`Editable::remarks`].
 */
remarks: Array<Message>, } | { "is": "gave-up", 
/**
 * See [`Editable::remarks`].
 */
remarks: Array<Message>, } | { "is": "flawed", 
/**
 * Which rule.
 */
why: Message, };

/**
 * A figure of a draft, and how far it can go.
 */
export type Gauge = { value: number, least: number, most: number, };
