// Generated from the Rust types by `cargo xtask bindings`.
import type { Difficulty, Edge, Edition, Failure, GameId, HeistSetting, JobGoods, JobPlace, JobTool, Json, LevelRef, Message, NameWork, PendingDocument, PickpocketMark, Prize, Reputation, Score, ShadowDesign, StageChange, Stars, Status, Ticket, Timed } from ".";

/**
 * How far the current player is in one game's campaign.
 */
export type GameProgress = { game: GameId, levels: number, levelsWon: number, stars: number, };

export type LevelCard = { level: LevelRef, title: string, stars: Stars, preview: Json, variety: string, 
/**
 * The hardest kind of step that it needs, if its variety is graded.
 */
grade: Difficulty | null, 
/**
 * Whether it has something to reveal that the player has not won yet.
 */
isVeiled: boolean, };

export type LevelChapter = { title: string, 
/**
 * Whether it is in the side collection. Those come after the chapters of the path.
 */
isSide: boolean, levels: Array<LevelCard>, };

export type LevelInfo = { level: LevelRef, 
/**
 * Names the level's records.
 */
digest: string, title: string, tip: string | null, 
/**
 * Whether it teaches its variety, and so may show moves at no cost.
 */
isLesson: boolean, 
/**
 * Its place on the campaign's path, or in the side collection, from 1.
 */
number: number | null, 
/**
 * The level that follows it there.
 */
next: LevelRef | null, 
/**
 * What the current player has won here so far.
 */
stars: Stars, 
/**
 * Whether a move in this reopened run will set an unfinished game aside.
 */
displacesDraft: boolean, 
/**
 * Who made this reopened run, if the current player did not.
 */
borrowedFrom: string | null, 
/**
 * How to dress it, if it is a stage of a job.
 */
stage: StageProps | null, };

/**
 * A game's levels as the picker shows them.
 */
export type LevelList = { chapters: Array<LevelChapter>, 
/**
 * Those that the player made or imported, newest first.
 */
own: Array<LevelCard>, 
/**
 * What an endless level can be asked to be.
 */
varieties: Array<string>, };

export type Opened = { started: Started, about: LevelInfo, };

/**
 * A design or a draft that has just been opened in its editor.
 */
export type OpenedWork = { started: Started, name: string, };

/**
 * Something the player does. The page stamps it with a tick, so frame rate plays no part.
 */
export type PlayAction = { "do": "input", input: Json, } | { "do": "undo" } | { "do": "redo" } | { "do": "rewind", to: number, } | { "do": "restart" };

/**
 * The answer to a step.
 */
export type PlayFrame = { tick: number, status: Status, isOver: boolean, 
/**
 * Whether it was lost only by lasting longer than a run may.
 */
isOutOfTime?: boolean, canUndo: boolean, canRedo: boolean, 
/**
 * Set when the page must draw afresh. It then includes this frame's events.
 */
scene: Json | null, view: Json, events: Json, 
/**
 * Why the last refused input was refused, in English.
 */
refusal: string | null, 
/**
 * The same, for any language.
 */
refusalText?: Message, 
/**
 * A win to announce.
 */
win: Win | null, 
/**
 * Why the work is only in memory. Saving is tried again with every step.
 */
unsaved: Failure | null, };

export type PlayQuery = { session: number, query: Json, 
/**
 * Whether a lesson asks, and not the player. On the first level of a variety, that costs nothing.
 */
lesson?: boolean, 
/**
 * A number by which `play.cancel` can stop it. Each of a session's is higher than the last.
 */
search?: number, };

export type PlaySearch = { session: number, search: number, };

/**
 * What a session is opened on.
 */
export type PlaySource = { "to": "play", game: GameId, level: LevelRef, 
/**
 * Names a stage of a job, whose work in progress is kept apart from free play.
 */
stage?: string, 
/**
 * What the stage before hands to this one.
 */
edge?: Edge, 
/**
 * The job's edition, which says what the edge does. Without one, it is the first.
 */
edition?: Edition, 
/**
 * What the job's hand-overs and tools do to the level.
 */
changes?: Array<StageChange>, } | { "to": "reopen", run: string, } | { "to": "watch", run: string, } | { "to": "watch-held", ticket: Ticket, } | { "to": "demo", game: GameId, level: LevelRef, };

export type PlayStep = { session: number, actions: Array<Timed<PlayAction>>, 
/**
 * The tick to reach after the actions. Left out after one that turns the clock back.
 */
until: number | null, };

export type RecentLevel = { game: GameId, card: LevelCard, isUnfinished: boolean, };

export type RecentLevels = { total: number, 
/**
 * The unfinished ones first, then the latest first.
 */
levels: Array<RecentLevel>, };

export type RecordRow = { run: string, name: string, profile: string | null, stars: Stars, measure: number, millis: number, 
/**
 * Whether it took a move from a hint.
 */
assisted?: boolean, 
/**
 * Whether today's rules play it differently. It keeps its stars, and cannot be watched.
 */
isFromEarlierRules: boolean, };

/**
 * The best runs of a level on this device. Assisted ones come after all the others.
 */
export type Records = { byMeasure: Array<RecordRow>, byTime: Array<RecordRow>, 
/**
 * The portraits of the players named in the rows, by profile.
 */
portraits: { [key in string]: string }, 
/**
 * What tells those of them apart who share their name with another alias, by profile.
 */
namesakes: { [key in string]: Reputation }, 
/**
 * Whether watching a run would spoil a reveal that the player has still to win.
 */
isVeiled: boolean, };

export type RunCard = { game: GameId, card: LevelCard, author: string, 
/**
 * Worked out by playing the run.
 */
score: Score, millis: number, 
/**
 * Whether it took a move from a hint.
 */
assisted?: boolean, 
/**
 * The current player's best measure on this level, from an unaided run if they have one.
 */
ownBest: number | null, isOwnBestAssisted?: boolean, };

export type SetListed = { digest: string, listed: boolean, };

export type ShareLevel = { game: GameId, level: LevelRef, };

/**
 * It is sent beside the level, and has no part in the rules.
 */
export type StageProps = { 
/**
 * The tool that eases it.
 */
tool: JobTool | null, 
/**
 * The forgery that is left in the prize's place.
 */
decoy: ShadowDesign | null, 
/**
 * The job's.
 */
prize: Prize, 
/**
 * Where it is.
 */
place: JobPlace | null, 
/**
 * How a heist is drawn there.
 */
setting: HeistSetting | null, 
/**
 * Who is robbed.
 */
mark: PickpocketMark | null, 
/**
 * What lies in the first pocket, in the safe or on the plinth.
 */
goods: JobGoods | null, };

/**
 * A session that has just been opened.
 */
export type Started = { session: number, ticksPerSecond: number, isRealTime: boolean, 
/**
 * The length of the run, in a replay.
 */
replayTicks: number | null, frame: PlayFrame, };

export type Unfinished = { game: GameId, level: LevelRef, title: string, };

export type Win = { run: string, score: Score, millis: number, 
/**
 * Whether it took a move from a hint.
 */
assisted?: boolean, };

export type playCommands = {
  "play.ask": { arguments: PlayQuery; reply: Json };
  "play.cancel": { arguments: PlaySearch; reply: null };
  "play.close": { arguments: number; reply: null };
  "play.latest": { arguments: null; reply: Unfinished | null };
  "play.levels": { arguments: GameId; reply: LevelList };
  "play.open": { arguments: PlaySource; reply: Opened };
  "play.progress": { arguments: null; reply: Array<GameProgress> };
  "play.recent": { arguments: number; reply: RecentLevels };
  "play.records": { arguments: string; reply: Records };
  "play.rename": { arguments: NameWork; reply: string };
  "play.run": { arguments: string; reply: RunCard };
  "play.saveAll": { arguments: null; reply: null };
  "play.setListed": { arguments: SetListed; reply: null };
  "play.shareLevel": { arguments: ShareLevel; reply: PendingDocument };
  "play.shareRun": { arguments: string; reply: PendingDocument };
  "play.step": { arguments: PlayStep; reply: PlayFrame };
};
