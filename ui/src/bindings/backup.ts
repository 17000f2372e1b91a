// Generated from the Rust types by `cargo xtask bindings`.
import type { AutoBackup, Failure, PendingDocument, Ticket, WorkKind } from ".";

export type BackupStatus = { 
/**
 * Why some work is only in memory, even after another try.
 */
unsaved: Failure | null, 
/**
 * Newest first.
 */
snapshots: Array<AutoBackup>, };

/**
 * What a backup holds, for the player to know it by.
 */
export type BackupSummary = { madeAt: number, 
/**
 * The names of the aliases, the latest to play first.
 */
players: Array<string>, wins: number, designs: number, };

export type KeptTwice = { kind: WorkKind, title: string, 
/**
 * Whether the other version had been deleted, and so still is.
 */
isOtherDeleted: boolean, };

/**
 * What a merge brought.
 */
export type MergeReport = { wins: number, 
/**
 * Jobs that had not been begun here.
 */
jobs: number, 
/**
 * How much of each kind is new here, newer than it was, or back from being deleted.
 */
arrived: Array<MergedCount>, 
/**
 * The work that had changed on both sides.
 */
keptTwice: Array<KeptTwice>, };

export type MergedCount = { kind: WorkKind, count: number, };

export type backupCommands = {
  "backup.describe": { arguments: Ticket; reply: BackupSummary };
  "backup.latestAutomatic": { arguments: null; reply: PendingDocument | null };
  "backup.maintain": { arguments: null; reply: null };
  "backup.merge": { arguments: Ticket; reply: MergeReport };
  "backup.openAutomatic": { arguments: number; reply: PendingDocument };
  "backup.restore": { arguments: Ticket; reply: null };
  "backup.save": { arguments: null; reply: boolean };
  "backup.startAfresh": { arguments: null; reply: null };
  "backup.status": { arguments: null; reply: BackupStatus };
};
