// Generated from the Rust types by `cargo xtask bindings`.

export type Player = { id: string, name: string, 
/**
 * The finished SVG of the alias, once one is made.
 */
portrait: string | null, rank: number, };

/**
 * A player's standing in brief, which tells one alias from another of the same name.
 */
export type Reputation = { 
/**
 * From 0 to 7.
 */
rank: number, 
/**
 * On the rooms' campaign levels.
 */
stars: number, bounty: number, };

export type playerCommands = {
  "player.current": { arguments: null; reply: Player };
};
