// Generated from the Rust types by `cargo xtask bindings`.
import type { Kept, TrashItem, TrashList } from ".";

export type trashCommands = {
  "trash.list": { arguments: number; reply: TrashList };
  "trash.restore": { arguments: TrashItem; reply: Kept | null };
};
