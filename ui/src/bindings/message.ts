// Generated from the Rust types by `cargo xtask bindings`.

/**
 * What fills a gap in a [`Message`].
 */
export type Argument = number | string | Message;

/**
 * Something to say, in whichever language it is shown. It displays as English.
 */
export type Message = { key: string, args: { [key in string]: Argument }, };
