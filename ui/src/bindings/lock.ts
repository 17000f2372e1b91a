// Generated from the Rust types by `cargo xtask bindings`.

/**
 * What turns the lock off.
 */
export type LockKey = { "pin": string } | { "product": string };

export type lockCommands = {
  "lock.isOn": { arguments: null; reply: boolean };
  "lock.sum": { arguments: null; reply: [number, number] };
  "lock.turnOff": { arguments: LockKey; reply: null };
  "lock.turnOn": { arguments: string; reply: null };
};
