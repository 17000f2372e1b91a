// Generated from the Rust types by `cargo xtask bindings`.
import type { Message } from ".";

/**
 * A code for programs, and a sentence that a player can act on.
 */
export type Failure = { 
/**
 * What kind of thing went wrong.
 */
code: FailureCode, 
/**
 * The cause, and what to do about it, in English.
 */
message: string, 
/**
 * The same, for any language. A failure that the page makes by itself has none.
 */
text?: Message, };

/**
 * The kinds of [`Failure`].
 */
export type FailureCode = "invalid" | "too-large" | "needs-fit" | "too-new" | "not-found" | "disk" | "damaged" | "network" | "signed-out" | "forbidden" | "busy" | "internal";
