// Generated from the Rust types by `cargo xtask bindings`.

/**
 * A format, named and displayed as its extension.
 */
export type Format = "json" | "txt" | "vox" | "svg" | "png";
