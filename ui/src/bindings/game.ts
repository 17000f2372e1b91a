// Generated from the Rust types by `cargo xtask bindings`.

/**
 * From 1, the easiest, to 5.
 */
export type Difficulty = number;

/**
 * What the last stage of a job hands to the next.
 */
export type Edge = "behind" | "even" | "ahead";

/**
 * The games that can be won.
 */
export type GameId = "shadow" | "heist" | "safe" | "pickpocket" | "bomb";

/**
 * What a win is worth.
 */
export type Score = { 
/**
 * The goals met. The first is the win itself.
 */
stars: Stars, 
/**
 * The game's own figure for its records, such as blocks used.
 */
measure: number, };

/**
 * Which of a level's three goals were met. A player collects them over several runs.
 */
export type Stars = [boolean, boolean, boolean];

/**
 * Where a position stands.
 */
export type Status = { "is": "playing" } | { "is": "won" } & Score | { "is": "lost" };
