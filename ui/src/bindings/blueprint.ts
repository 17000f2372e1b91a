// Generated from the Rust types by `cargo xtask bindings`.
import type { HeistDraftView, HeistEdit, HeistWatch } from ".";

export type blueprintRulesTypes = {
  "blueprint": { input: HeistEdit; scene: null; view: HeistDraftView; event: null; query: number; answer: Array<HeistWatch>; preview: null };
};
