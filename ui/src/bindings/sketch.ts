// Generated from the Rust types by `cargo xtask bindings`.
import type { ShadowGoals, ShadowScene, SketchInput } from ".";

export type sketchRulesTypes = {
  "sketch": { input: SketchInput; scene: ShadowScene; view: null; event: ShadowScene; query: null; answer: ShadowGoals | null; preview: null };
};
