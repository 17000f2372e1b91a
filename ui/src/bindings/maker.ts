// Generated from the Rust types by `cargo xtask bindings`.
import type { DraftHandover, DraftLevel, GameId, JobDraft, JobEdit, JobProof, JobThing, Json, LevelList, LevelOfGame, PendingDocument, StageOfDraft } from ".";

export type makerCommands = {
  "maker.check": { arguments: string; reply: JobProof | null };
  "maker.copy": { arguments: string; reply: string };
  "maker.create": { arguments: string; reply: string };
  "maker.levels": { arguments: GameId; reply: LevelList };
  "maker.offers": { arguments: StageOfDraft; reply: Array<DraftHandover> };
  "maker.pick": { arguments: LevelOfGame; reply: DraftLevel };
  "maker.preview": { arguments: LevelOfGame; reply: Json };
  "maker.share": { arguments: string; reply: PendingDocument };
  "maker.try": { arguments: string; reply: string };
};

export type makerRulesTypes = {
  "maker": { input: JobEdit; scene: null; view: JobDraft; event: JobThing; query: null; answer: null; preview: null };
};
