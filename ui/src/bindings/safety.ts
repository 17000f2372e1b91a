// Generated from the Rust types by `cargo xtask bindings`.
import type { Failure, PendingDocument, Snapshot, Ticket, WorkKind } from ".";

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

export type SafetyStatus = { 
/**
 * Why some work is only in memory, even after another try.
 */
unsaved: Failure | null, 
/**
 * Newest first.
 */
snapshots: Array<Snapshot>, };

export type safetyCommands = {
  "safety.backUp": { arguments: null; reply: boolean };
  "safety.describe": { arguments: Ticket; reply: BackupSummary };
  "safety.latestSnapshot": { arguments: null; reply: PendingDocument | null };
  "safety.merge": { arguments: Ticket; reply: MergeReport };
  "safety.openSnapshot": { arguments: number; reply: PendingDocument };
  "safety.report": { arguments: string; reply: null };
  "safety.restore": { arguments: Ticket; reply: null };
  "safety.saveLog": { arguments: null; reply: boolean };
  "safety.startAfresh": { arguments: null; reply: null };
  "safety.status": { arguments: null; reply: SafetyStatus };
  "safety.tend": { arguments: null; reply: null };
};
