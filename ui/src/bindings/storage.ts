// Generated from the Rust types by `cargo xtask bindings`.

/**
 * An automatic backup.
 */
export type Snapshot = { number: number, reason: SnapshotReason, madeAt: number, };

/**
 * Why an automatic backup was taken.
 */
export type SnapshotReason = "routine" | "update" | "import" | "restore";
