// Generated from the Rust types by `cargo xtask bindings`.

export type logCommands = {
  "log.report": { arguments: string; reply: null };
  "log.save": { arguments: null; reply: boolean };
};
