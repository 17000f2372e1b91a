// Generated from the Rust types by `cargo xtask bindings`.
import type { ShadowAnswer, ShadowEvent, ShadowInput, ShadowQuery, ShadowScene, ShadowView } from ".";

export type showpieceRulesTypes = {
  "showpiece": { input: ShadowInput; scene: ShadowScene; view: ShadowView; event: ShadowEvent; query: ShadowQuery; answer: ShadowAnswer; preview: null };
};
