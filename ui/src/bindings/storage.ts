// Generated from the Rust types by `cargo xtask bindings`.

/**
 * An automatic backup.
 */
export type AutoBackup = { number: number, reason: BackupReason, madeAt: number, };

/**
 * Why an automatic backup was taken.
 */
export type BackupReason = "routine" | "update" | "import" | "restore";
