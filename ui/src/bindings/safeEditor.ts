// Generated from the Rust types by `cargo xtask bindings`.
import type { Appraisal, LevelRef, NewLevelDraft, PendingDocument, SafeEdit, SafeSketch } from ".";

export type safeEditorCommands = {
  "safeEditor.check": { arguments: string; reply: Appraisal | null };
  "safeEditor.create": { arguments: NewLevelDraft; reply: string };
  "safeEditor.publish": { arguments: string; reply: LevelRef };
  "safeEditor.share": { arguments: string; reply: PendingDocument };
  "safeEditor.try": { arguments: string; reply: LevelRef };
};

export type safeEditorRulesTypes = {
  "safeEditor": { input: SafeEdit; scene: null; view: SafeSketch; event: null; query: null; answer: null; preview: null };
};
