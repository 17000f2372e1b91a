// Generated from the Rust types by `cargo xtask bindings`.
import type { GameId, Message, Talk, TankBin, TankBinView, TankCatch, TankSize, TankTouch, TrendSettings, TrendSource, UtcOffset } from ".";

/**
 * The player's archive.
 */
export type StreetArchive = { 
/**
 * Empty when there is none.
 */
url: string, loading: boolean, 
/**
 * How many of the last day's hours came from it.
 */
hours: number, 
/**
 * Why the last attempt failed.
 */
fault: string | null, 
/**
 * The same, for any language.
 */
faultText: Message | null, };

export type StreetBall = { ball: number, 
/**
 * Changes with the label.
 */
edition: number, score: number, 
/**
 * From -100, falling fast, to 100, rising fast.
 */
heat: number, };

export type StreetChart = { 
/**
 * A time and a score, oldest first.
 */
points: Array<[number, number]>, 
/**
 * Points further apart than this have a gap between them.
 */
step: number, 
/**
 * Whether these are the source's own daily counts, not the timeline's.
 */
daily: boolean, };

export type StreetContent = { "of": "levels" } | { "of": "live" } | { "of": "past", at: number, gap: boolean, 
/**
 * Whether an archive took it, and not the app.
 */
archived?: boolean, };

/**
 * A topic with its history.
 */
export type StreetDetails = { topic: string, origin: StreetOrigin, title: string, text: string, byline: string, url: string | null, list: TankBin | null, 
/**
 * `null` when it is off its source's ranking.
 */
standing: StreetStanding | null, 
/**
 * When that was so.
 */
heard: StreetFreshness, chart: StreetChart, };

export type StreetDetailsQuery = { topic: string, 
/**
 * The time of the snapshot on show, or `null` for the present.
 */
at: number | null, };

export type StreetFrame = { bins: Array<TankBinView>, 
/**
 * Five numbers a ball: its key, then in quarter pixels its x, y, radius, and the radius that
 * it is growing to. Whole numbers in one list keep a frame small and quick to parse.
 */
balls: Array<number>, 
/**
 * The bins that would catch a held ball if it were released now.
 */
aimed: Array<TankBin>, 
/**
 * The catches since the last frame.
 */
caught: Array<TankCatch>, 
/**
 * The hardest collision since the last frame, from 0 to 100.
 */
knock: number, 
/**
 * True when the page can stop asking for frames.
 */
resting: boolean, };

export type StreetFreshness = { "when": "now" } | { "when": "earlier", age: number, } | { "when": "not-yet" } | { "when": "off" } | { "when": "past", at: number, archived: boolean, };

export type StreetLabel = { ball: number, edition: number, 
/**
 * The topic's id in every other command.
 */
topic: string, title: string, origin: StreetOrigin, talk?: Talk, };

/**
 * A topic as it is now, or as it was in a snapshot.
 */
export type StreetLinkQuery = string | StreetDetailsQuery;

/**
 * The start of one list, newest first.
 */
export type StreetList = { total: number, stories: Array<StreetDetails>, };

export type StreetListQuery = { list: TankBin, limit: number, };

export type StreetMark = { topic: string, 
/**
 * `null` takes the topic off its list.
 */
list: TankBin | null, };

/**
 * Where a ball comes from.
 */
export type StreetOrigin = { "from": "trend", source: TrendSource, id: string, } | { "from": "level", game: GameId, id: string, } | { "from": "talk", id: string, };

/**
 * What the tank holds.
 */
export type StreetShow = { content: StreetContent, 
/**
 * Best first.
 */
balls: Array<StreetBall>, 
/**
 * Whether the tank has nothing to do, so that the page need not ask for a frame.
 */
resting: boolean, };

/**
 * One source, as the sources screen shows it.
 */
export type StreetSource = { settings: TrendSettings, on: boolean, 
/**
 * The base URL in use, which a feed lacks until it is given one.
 */
address: string | null, 
/**
 * The time between polls.
 */
period: number, polling: boolean, topics: number, 
/**
 * When the topics were fetched.
 */
heardAt: number | null, 
/**
 * Whether they are recent enough to be called live.
 */
current: boolean, dueAt: number, 
/**
 * When the pause that the server asked for ends.
 */
pausedUntil: number | null, 
/**
 * Why the last poll failed.
 */
fault: string | null, 
/**
 * The same, for any language.
 */
faultText: Message | null, 
/**
 * What to do about a source that a browser cannot ask.
 */
advice: Message | null, 
/**
 * Whether a request can carry the contact, which a browser's cannot.
 */
sendsContact: boolean, };

export type StreetSourceChange = { settings: TrendSettings, on: boolean, };

export type StreetStanding = { 
/**
 * From 1, within its source. A level has none.
 */
rank: number | null, score: number, heat: number, 
/**
 * The places gained in the last hour, or lost if negative.
 */
climb: number, };

/**
 * The state of the sources and of the timeline.
 */
export type StreetStatus = { now: number, sources: Array<StreetSource>, archive: StreetArchive, 
/**
 * The first and last time of each unbroken run of snapshots, oldest first.
 */
spans: Array<[number, number]>, 
/**
 * The parts of `spans` that are an archive's.
 */
archived: Array<[number, number]>, 
/**
 * The time between two snapshots.
 */
step: number, };

export type StreetTick = { size: TankSize, touches: Array<TankTouch>, 
/**
 * Sixtieths of a second to advance by.
 */
steps: number, 
/**
 * Goes straight to rest, for a player who has asked for less motion.
 */
settle: boolean, };

export type streetCommands = {
  "street.comments": { arguments: string; reply: Array<string> };
  "street.details": { arguments: StreetDetailsQuery; reply: StreetDetails };
  "street.enter": { arguments: UtcOffset | null; reply: null };
  "street.labels": { arguments: Array<number>; reply: Array<StreetLabel> };
  "street.list": { arguments: StreetListQuery; reply: StreetList };
  "street.mark": { arguments: StreetMark; reply: null };
  "street.openLink": { arguments: StreetLinkQuery; reply: null };
  "street.retry": { arguments: null; reply: null };
  "street.setArchive": { arguments: string; reply: null };
  "street.setSource": { arguments: StreetSourceChange; reply: null };
  "street.show": { arguments: number | null; reply: StreetShow };
  "street.status": { arguments: null; reply: StreetStatus };
  "street.tick": { arguments: StreetTick; reply: StreetFrame };
};
