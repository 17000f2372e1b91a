// Generated from the Rust types by `cargo xtask bindings`.
import type { Started } from ".";

export type NameWork = { id: string, name: string, };

export type OpenedWork = { started: Started, name: string, };
