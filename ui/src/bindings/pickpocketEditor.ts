// Generated from the Rust types by `cargo xtask bindings`.
import type { Appraisal, LevelRef, NewLevelDraft, PendingDocument, PickpocketEdit, PickpocketSketch } from ".";

export type pickpocketEditorCommands = {
  "pickpocketEditor.check": { arguments: string; reply: Appraisal | null };
  "pickpocketEditor.create": { arguments: NewLevelDraft; reply: string };
  "pickpocketEditor.publish": { arguments: string; reply: LevelRef };
  "pickpocketEditor.share": { arguments: string; reply: PendingDocument };
  "pickpocketEditor.try": { arguments: string; reply: LevelRef };
};

export type pickpocketEditorRulesTypes = {
  "pickpocketEditor": { input: PickpocketEdit; scene: null; view: PickpocketSketch; event: null; query: null; answer: null; preview: null };
};
