// Generated from the Rust types by `cargo xtask bindings`.
import type { Kept, TrashItem, TrashList, TrashQuery } from ".";

export type trashCommands = {
  "trash.list": { arguments: TrashQuery; reply: TrashList };
  "trash.restore": { arguments: TrashItem; reply: Kept | null };
};
