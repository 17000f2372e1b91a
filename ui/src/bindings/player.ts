// Generated from the Rust types by `cargo xtask bindings`.

export type Player = { id: string, name: string, 
/**
 * The finished SVG of the alias, once one is made.
 */
portrait: string | null, rank: number, };

export type playerCommands = {
  "player.current": { arguments: null; reply: Player };
};
