// Generated from the Rust types by `cargo xtask bindings`.
import type { GameId, PlayerCard, ShadowDesign, Stars } from ".";

/**
 * The run that stands for a player.
 */
export type BoardRow = { 
/**
 * From 1.
 */
place: number, player: PlayerCard, 
/**
 * How many goals it met.
 */
stars: number, 
/**
 * Which those were.
 */
goals: Stars, 
/**
 * The game's own figure, such as blocks used.
 */
measure: number, millis: number, 
/**
 * Whether it says that it took a move from a hint.
 */
isAssisted: boolean, };

/**
 * The best of one crew, and the caller. Places are within the crew.
 */
export type CrewRows = { id: string, name: string, rows: Array<BoardRow>, };

/**
 * How many players have a figure between `from` and `to`, both included.
 */
export type HistogramBar = { from: number, to: number, count: number, };

/**
 * A level's leaderboard. Unassisted runs come first, then the better measure, the quicker and the earlier.
 */
export type Leaderboard = { game: GameId, variety: string, 
/**
 * How many have won the level.
 */
players: number, 
/**
 * The best, one for each player.
 */
rows: Array<BoardRow>, 
/**
 * All players by their measure, lowest first.
 */
histogram: Array<HistogramBar>, 
/**
 * All players by their milliseconds.
 */
timeHistogram: Array<HistogramBar>, 
/**
 * Whether the level has a secret, so that a later win never takes the place of a player's first.
 */
firstWinStands: boolean, 
/**
 * Whether its wins are builds of the players' own.
 */
hasSculptures: boolean, 
/**
 * With a token, once its player has won.
 */
you: OwnPlace | null, 
/**
 * With a token, those of its player's crews in which somebody has won.
 */
crews: Array<CrewRows>, };

/**
 * Where the caller stands.
 */
export type OwnPlace = { row: BoardRow, 
/**
 * Far down a long board, the place is worked out from the histograms.
 */
isEstimate: boolean, 
/**
 * The share of the other players who rank lower.
 */
percentBeaten: number, };

export type Sculpture = { player: PlayerCard, blocks: number, 
/**
 * The build, shrunk if it is large.
 */
thumbnail: ShadowDesign, };

/**
 * What other players last built on a level, newest first.
 */
export type SculpturePage = { sculptures: Array<Sculpture>, 
/**
 * What to pass as `after` for the next page, if there is one.
 */
next: string | null, };
