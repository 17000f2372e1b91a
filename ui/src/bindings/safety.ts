// Generated from the Rust types by `cargo xtask bindings`.
import type { Failure, Parcel, Snapshot, Ticket } from ".";

/**
 * What a backup holds, for the player to know it by.
 */
export type BackupSummary = { madeAt: number, 
/**
 * The names of the aliases, the latest to play first.
 */
players: Array<string>, wins: number, designs: number, };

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
  "safety.latestSnapshot": { arguments: null; reply: Parcel | null };
  "safety.openSnapshot": { arguments: number; reply: Parcel };
  "safety.report": { arguments: string; reply: null };
  "safety.restore": { arguments: Ticket; reply: null };
  "safety.saveLog": { arguments: null; reply: boolean };
  "safety.startAfresh": { arguments: null; reply: null };
  "safety.status": { arguments: null; reply: SafetyStatus };
  "safety.tend": { arguments: null; reply: null };
};
