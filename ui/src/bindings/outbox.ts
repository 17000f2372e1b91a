// Generated from the Rust types by `cargo xtask bindings`.
import type { OutboxEntry } from ".";

export type outboxCommands = {
  "outbox.list": { arguments: null; reply: Array<OutboxEntry> };
  "outbox.remove": { arguments: string; reply: null };
  "outbox.send": { arguments: null; reply: null };
};
