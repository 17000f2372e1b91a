// Generated from the Rust types by `cargo xtask bindings`.
import type { Appraisal, BombEdit, BombSketch, LevelRef, NewLevelDraft, PendingDocument } from ".";

export type bombEditorCommands = {
  "bombEditor.check": { arguments: string; reply: Appraisal | null };
  "bombEditor.create": { arguments: NewLevelDraft; reply: string };
  "bombEditor.publish": { arguments: string; reply: LevelRef };
  "bombEditor.share": { arguments: string; reply: PendingDocument };
  "bombEditor.try": { arguments: string; reply: LevelRef };
};

export type bombEditorRulesTypes = {
  "bombEditor": { input: BombEdit; scene: null; view: BombSketch; event: null; query: null; answer: null; preview: null };
};
