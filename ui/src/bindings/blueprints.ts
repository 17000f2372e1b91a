// Generated from the Rust types by `cargo xtask bindings`.
import type { EditorSubject, Json, NameWork, OpenedWork } from ".";

/**
 * A draft in its editor's list.
 */
export type BlueprintCard = { id: string, name: string, updatedAt: number, preview: Json, };

export type blueprintsCommands = {
  "blueprints.cancel": { arguments: null; reply: null };
  "blueprints.delete": { arguments: string; reply: null };
  "blueprints.duplicate": { arguments: NameWork; reply: string };
  "blueprints.list": { arguments: EditorSubject; reply: Array<BlueprintCard> };
  "blueprints.open": { arguments: string; reply: OpenedWork };
  "blueprints.rename": { arguments: NameWork; reply: string };
  "blueprints.restore": { arguments: string; reply: null };
};
