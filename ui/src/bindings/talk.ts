// Generated from the Rust types by `cargo xtask bindings`.
import type { EditorSubject, GameId, Json, LevelRef, Prize } from ".";

/**
 * Why it is talked about. The page has the headlines.
 */
export type Rumour = { "is": "daily", streak: number, } | { "is": "daily-done", streak: number, } | { "is": "next-job" } | { "is": "job-under-way" } | { "is": "challenge", rival: string, } | { "is": "saved-game" } | { "is": "draft" } | { "is": "crews" } | { "is": "crew-leader", name: string, } | { "is": "crew-chasing" } | { "is": "crew-shelf" } | { "is": "next-level" } | { "is": "new-variety", variety: string, } | { "is": "stars-left" } | { "is": "endless", variety: string, };

/**
 * One thing to do.
 */
export type Talk = { rumour: Rumour, lead: TalkLead, };

/**
 * Where a tap leads.
 */
export type TalkLead = { "to": "level", game: GameId, level: LevelRef, } | { "to": "job", offer: Json, prize: Prize, } | { "to": "editor", subject: EditorSubject, id: string, } | { "to": "crew", id: string | null, };
