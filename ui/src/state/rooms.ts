import type { EditorSubject, GameId, ItemKind, PlaySource, Ticket, Win } from '~/bindings';

/** A game's room has the game's id, but for Forgery's. */
export type GameRoomId = Exclude<GameId, 'shadow'> | 'forgery';
export type RoomId =
  | GameRoomId
  | 'hideout'
  | 'alias'
  | 'street'
  | 'jobs'
  | 'museum'
  | 'rapsheet'
  | 'online'
  | 'gallery'
  | 'crews'
  | 'recent'
  | 'run'
  | 'trash'
  | 'settings'
  | 'credits';

/** The rooms that need a server. */
export const ONLINE_ROOMS: readonly RoomId[] = ['online', 'gallery', 'crews'];

/** Where each kind of imported or restored item opens. */
export const ITEM_ROOMS: Record<ItemKind, RoomId> = {
  alias: 'alias',
  backup: 'hideout',
  design: 'forgery',
  job: 'jobs',
  link: 'online',
  note: 'bomb',
};

/** A place in the app. */
export interface Route {
  room: RoomId;
  /** Opens the room's `Play.svelte` on this. Without it, its `Room.svelte` opens. */
  play?: PlaySource;
  /** Another player's run, to race. */
  ghost?: Ticket;
  /** A screen of the room's own, such as an editor. */
  view?: string;
  /** The thing to show there. An imported item arrives with only this. */
  id?: string;
  /** Whose work the gallery shows. */
  author?: { id: string; name: string };
  topic?: { id: string; title: string };
}

/** The props of a room's `Room.svelte`. */
export interface RoomProps {
  route: Route;
}

/** The props of a game's `Play.svelte`, which hands them on to `GameScreen`. */
export interface PlayProps {
  source: PlaySource;
  /** Set for a stage of a job. The win panel then leads here, and not to the next level. */
  onwon?: (win: Win) => void;
}

export function roomOf(game: GameId): GameRoomId {
  return game === 'shadow' ? 'forgery' : game;
}

export function editorRoute(subject: EditorSubject, id: string): Route {
  return { room: subject === 'job' ? 'jobs' : roomOf(subject), view: 'editor', id };
}
