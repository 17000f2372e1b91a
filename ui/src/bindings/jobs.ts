// Generated from the Rust types by `cargo xtask bindings`.
import type { Edge, GameId, HeistSetting, JobHandover, LevelRef, Message, PendingDocument, PickpocketMark, PlaySource, ShadowDesign, Stars, UtcOffset } from ".";

/**
 * Something to be proud of. Its name is stored, so it never changes.
 */
export type Achievement = "firstOffence" | "repeatOffender" | "caseClosed" | "freeOfTheTown" | "noFingerprints" | "neverThere" | "dayJob" | "creatureOfHabit" | "crimeWave" | "lifer" | "wordOnTheStreet" | "honourAmongThieves" | "jackOfAllTrades" | "copyist" | "oldMaster" | "softShoes" | "phantom" | "goodListener" | "boxman" | "lightFingers" | "sevenBells" | "steadyHand" | "iceCold" | "sculptor" | "offTheMap" | "risingStar" | "constellation";

export type AchievementLine = { id: Achievement, count: number, goal: number, };

export type AttemptHandover = { 
/**
 * The getaway that was left, once its bomb is defused. At 0 it is the least that is fair.
 */
seconds: number | null, 
/**
 * What it is.
 */
thing: JobThing, 
/**
 * The stage that gives it.
 */
from: number, 
/**
 * The stage that uses it.
 */
to: number, };

export type AttemptStage = { game: GameId, variety: string, brief: string, 
/**
 * What it is handed. `None` until the stage before it is won.
 */
edge: Edge | null, result: StageResult | null, 
/**
 * The digest of the level that was won, as the job left it, unless a tool keeps it off the boards.
 */
level: string | null, 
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

export type AttemptUnderWay = { attempt: string, stagesWon: number, };

export type AttemptView = { origin: JobOrigin, daily: DailyAttempt | null, 
/**
 * Its ending is held back until the job is finished.
 */
story: Story, stages: Array<AttemptStage>, handovers: Array<AttemptHandover>, 
/**
 * The name of the approach that is taken, in a job that has two.
 */
approach: string | null, 
/**
 * What can be chosen, until a stage is won.
 */
planning: Planning | null, 
/**
 * What the player does next. `None` once the job is finished.
 */
play: PlaySource | null, stars: Stars | null, rival: Rival | null, beatsRival: boolean | null, 
/**
 * What decided a finished challenge.
 */
margin: JobMargin | null, 
/**
 * The campaign's next job, once this one is finished.
 */
next: JobOffer | null, 
/**
 * The best finished attempt at this job, if that is another one.
 */
best: string | null, 
/**
 * The other unfinished attempts at it that hold some work.
 */
underWay: Array<AttemptUnderWay>, 
/**
 * Whether it may be opened as a copy in the maker.
 */
canBeCopied: boolean, };

/**
 * Something to tell the player once.
 */
export type Award = { "rank": number } | { "achievement": Achievement };

export type CalendarDay = { 
/**
 * As 2026-12-25.
 */
date: string, isToday: boolean, 
/**
 * `None` while the day is still to come.
 */
job: CalendarJob | null, };

export type CalendarJob = { offer: JobOffer, title: string, prize: Prize, twist: string | null, 
/**
 * The best of all attempts.
 */
stars: Stars, isUnderWay: boolean, 
/**
 * Whether it was finished, and is no part of a streak.
 */
isLate: boolean, 
/**
 * Whether it was finished, and never without a move from a hint.
 */
isAssisted: boolean, };

export type ChoosePlan = { attempt: string, 
/**
 * From 0.
 */
approach: number, tools: Array<JobTool>, };

/**
 * What an attempt at a daily job has beside its stages.
 */
export type DailyAttempt = { 
/**
 * As 2026-12-25.
 */
date: string, twist: string | null, 
/**
 * The streak that ends with its day.
 */
streak: number, 
/**
 * Whether it was begun after its day.
 */
isLate: boolean, 
/**
 * Whether the player had won some of it before.
 */
isRepeat: boolean, };

export type DailyCalendar = { 
/**
 * Every day of the month.
 */
days: Array<CalendarDay>, isFirst: boolean, streak: number, bestStreak: number, };

export type DraftHandover = { thing: JobThing, 
/**
 * It follows its stage when that is moved, even to before the giver.
 */
to: number, };

/**
 * A stored level. None is ever purged, so it outlasts its place among the player's own levels.
 */
export type DraftLevel = { game: GameId, digest: string, title: string, variety: string, };

export type DraftRoute = { 
/**
 * It is part of the job only while there are two.
 */
approach: JobApproach, stages: Array<DraftStage>, };

export type DraftStage = { level: DraftLevel, brief: string, place: JobPlace | null, mark: PickpocketMark | null, holds: JobGoods | null, gives: DraftHandover | null, };

/**
 * Which story and scoring a job has, counted from 1.
 *
 * Results are worked out afresh on every load, so what a released edition answers never changes.
 */
export type Edition = number;

export type FastestWin = { run: string, title: string, millis: number, 
/**
 * Whether it took a move from a hint.
 */
assisted?: boolean, };

export type GameRecord = { game: GameId, stars: number, starsInAll: number, wins: number, fastest: FastestWin | null, };

/**
 * One of two ways to go about a job.
 */
export type JobApproach = { 
/**
 * Its name on the planning board.
 */
title: string, 
/**
 * The idea of it, in a sentence.
 */
text: string, };

export type JobBoard = { campaign: Array<JobCard>, daily: JobCard, 
/**
 * Today, as 2026-12-25.
 */
date: string, streak: number, 
/**
 * Topics, challenges and other days' unfinished dailies, newest first.
 */
others: Array<JobCard>, };

export type JobCard = { 
/**
 * `None` while the job before it is unfinished.
 */
offer: JobOffer | null, title: string, prize: Prize, games: Array<GameId>, 
/**
 * The best of all attempts.
 */
stars: Stars, 
/**
 * How far an unfinished attempt has got.
 */
stagesWon: number | null, 
/**
 * How many stages that attempt has, which depends on its edition and its approach.
 */
stagesInAll: number | null, rival: string | null, 
/**
 * A daily job's day, as 2026-12-25.
 */
date: string | null, 
/**
 * The name of a daily job's twist.
 */
twist: string | null, };

/**
 * What was chosen on the planning board.
 */
export type JobChoice = { 
/**
 * From 0.
 */
approach: number, tools: Array<JobTool>, };

/**
 * Its title is the blueprint's name.
 */
export type JobDraft = { prize: Prize, opening: Array<StoryPanel>, ending: Array<StoryPanel>, 
/**
 * One, or one for each of two approaches.
 */
routes: Array<DraftRoute>, };

/**
 * One step of undo. Each sets one thing, so that two which are sent together cannot cancel each other.
 */
export type JobEdit = { "do": "prize", prize: Prize, } | { "do": "add-panel", part: StoryPart, } | { "do": "move-panel", at: PanelAt, to: number, } | { "do": "remove-panel", at: PanelAt, } | { "do": "scene", at: PanelAt, scene: StoryScene, } | { "do": "cast", at: PanelAt, cast: Array<StoryActor>, } | { "do": "words", at: PanelAt, text: string, } | { "do": "add-stage", route: number, level: DraftLevel, } | { "do": "move-stage", at: StageAt, to: number, } | { "do": "remove-stage", at: StageAt, } | { "do": "level", at: StageAt, level: DraftLevel, } | { "do": "place", at: StageAt, place: JobPlace, } | { "do": "mark", at: StageAt, mark: PickpocketMark | null, } | { "do": "brief", at: StageAt, text: string, } | { "do": "give", at: StageAt, gives: DraftHandover | null, } | { "do": "add-route", titles: [string, string], } | { "do": "remove-route", route: number, } | { "do": "route-title", route: number, text: string, } | { "do": "route-text", route: number, text: string, };

export type JobFinding = { route: number, 
/**
 * Null if it is no one stage's.
 */
stage: number | null, text: Message, };

/**
 * What can lie in a pocket, in a safe or on a plinth. The strongbox has the prize locked in it.
 */
export type JobGoods = "prize" | "strongbox" | "key" | "note" | "ticket";

/**
 * What lies between two goes at a job, whichever is the better.
 */
export type JobMargin = { "by": "hint" } | { "by": "work" } | { "by": "time", 
/**
 * By how much.
 */
millis: number, } | { "by": "nothing" };

/**
 * A job that can be begun, or carried on with.
 */
export type JobOffer = { "is": "campaign", id: string, } | { "is": "daily", date: string, } | { "is": "past-daily", date: string, } | { "is": "topic", id: string, title: string, } | { "is": "begun", attempt: string, };

/**
 * Where a job comes from.
 */
export type JobOrigin = "campaign" | "daily" | "topic" | "shared" | "trial";

/**
 * Where a stage can take place.
 */
export type JobPlace = "museum" | "shop" | "mansion" | "opera" | "ship" | "vault" | "hotel" | "ballroom" | "harbour" | "station" | "street" | "rooftop" | "studio";

export type JobProof = { "is": "winnable" } | { "is": "flawed" } & JobFinding | { "is": "undecided" } & JobFinding;

/**
 * What can be handed over.
 */
export type JobThing = "key" | "note" | "decoy" | "time";

/**
 * Something that eases every stage of one game. Its name is stored, so it never changes.
 */
export type JobTool = "coins" | "oil" | "gloves" | "ice";

export type LevelOfGame = { game: GameId, level: LevelRef, };

export type PanelAt = { part: StoryPart, panel: number, };

export type PlannedRoute = { approach: JobApproach | null, stages: Array<StagePhoto>, handovers: Array<JobHandover>, };

export type Planning = { 
/**
 * One for each approach, or the only way.
 */
routes: Array<PlannedRoute>, 
/**
 * `None` if no tools may be brought.
 */
rack: ToolRack | null, 
/**
 * `None` until the player has chosen.
 */
chosen: JobChoice | null, };

/**
 * The things that were taken from the Little Museum.
 */
export type Prize = "tin-crown" | "ring" | "teapot" | "bell" | "elephant" | "cat" | "owl" | "knight" | "violin" | "painting" | "mask" | "crown" | "music-box" | "bottle" | "weathercock" | "train" | "lantern" | "town-key";

export type RapSheet = { rank: number, notoriety: number, 
/**
 * The notoriety at which each rank begins.
 */
ranks: [number, number, number, number, number, number, number, number], bounty: number, jobs: number, jobsInAll: number, dailyJobs: number, bestStreak: number, games: Array<GameRecord>, achievements: Array<AchievementLine>, };

/**
 * The sender of a challenge.
 */
export type Rival = { name: string, portrait: string | null, results: Array<StageResult>, 
/**
 * Whether the player made this challenge themselves. Beating it then earns nothing.
 */
isSelf?: boolean, };

export type StageAt = { route: number, stage: number, };

/**
 * What a job does to a stage's level, beside its edge.
 */
export type StageChange = "door" | "number" | { "getaway": number } | { "tool": JobTool };

export type StageOfDraft = { id: string, at: StageAt, };

export type StagePhoto = { game: GameId, variety: string, 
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
 * How a stage was won.
 */
export type StageResult = { run: string, stars: Stars, millis: number, 
/**
 * What it hands to the next stage.
 */
edge: Edge, 
/**
 * Whether it took a move from a hint.
 */
assisted?: boolean, };

/**
 * What a job is about.
 */
export type Story = { 
/**
 * The job's name.
 */
title: string, 
/**
 * The thing to steal back.
 */
prize: Prize, 
/**
 * The panels before the first stage.
 */
opening: Array<StoryPanel>, 
/**
 * The panels after the last.
 */
ending: Array<StoryPanel>, };

/**
 * Someone in a panel.
 */
export type StoryActor = { 
/**
 * Who it is.
 */
role: StoryRole, 
/**
 * The look on their face.
 */
mood: StoryMood, };

/**
 * The faces that the cast can pull.
 */
export type StoryMood = "calm" | "glad" | "sad" | "sly" | "angry" | "shocked";

/**
 * One picture and its words.
 */
export type StoryPanel = { 
/**
 * The backdrop.
 */
scene: StoryScene, 
/**
 * Who is in the picture. The first speaks, unless it is a thing: then the narrator does.
 */
cast: Array<StoryActor>, 
/**
 * What is said.
 */
text: string, };

export type StoryPart = "opening" | "ending";

/**
 * Who or what can stand in a panel.
 */
export type StoryRole = "you" | "odile" | "corvin" | "plum" | "duchess" | "captain" | "maestro" | "prize" | "decoy";

/**
 * The backdrops.
 */
export type StoryScene = "museum" | "studio" | "street" | "mansion" | "rooftop" | "vault" | "harbour" | "ballroom" | "station" | "shop" | "opera" | "ship" | "hotel";

export type ToolOffer = { tool: JobTool, game: GameId, price: number, isOwned: boolean, canBuy: boolean, };

export type ToolRack = { 
/**
 * What is left to spend. Below zero, it is owed.
 */
takings: number, tools: Array<ToolOffer>, };

export type WhichMonth = { offset: UtcOffset, 
/**
 * How many months before this one. It stops at the first that had a daily job.
 */
back: number, };

export type jobsCommands = {
  "jobs.again": { arguments: string; reply: string };
  "jobs.begin": { arguments: JobOffer; reply: string };
  "jobs.board": { arguments: UtcOffset; reply: JobBoard };
  "jobs.buy": { arguments: JobTool; reply: ToolRack };
  "jobs.calendar": { arguments: WhichMonth; reply: DailyCalendar };
  "jobs.challenge": { arguments: string; reply: PendingDocument };
  "jobs.get": { arguments: string; reply: AttemptView };
  "jobs.news": { arguments: null; reply: Array<Award> };
  "jobs.plan": { arguments: ChoosePlan; reply: string };
  "jobs.rapSheet": { arguments: null; reply: RapSheet };
};
