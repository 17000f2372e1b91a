import type { Component } from 'svelte';
import type { GameId, PlaySource, Win } from '~/bindings';
import type { GameInfo } from '~/play/game';

export type GameRoomId = 'forgery' | 'heist' | 'safe' | 'pickpocket' | 'bomb';
export type RoomId =
  | GameRoomId
  | 'hideout'
  | 'alias'
  | 'street'
  | 'jobs'
  | 'rapsheet'
  | 'recent'
  | 'run'
  | 'trash'
  | 'settings'
  | 'credits';

export const GAMES: readonly GameId[] = ['shadow', 'heist', 'safe', 'pickpocket', 'bomb'];

/** A place in the app. */
export interface Route {
  room: RoomId;
  /** Opens the room's `Play.svelte` on this. Without it, its `Room.svelte` opens. */
  play?: PlaySource;
  /** A screen of the room's own, such as an editor. */
  view?: string;
  /** The thing to show there. An imported item arrives with only this. */
  id?: string;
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

// The hideout is part of the shell, so that a launch waits for no second file.
const screens = import.meta.glob<Component<RoomProps>>('../rooms/*/Room.svelte', {
  import: 'default',
});
const games = import.meta.glob<Component<PlayProps>>('../rooms/*/Play.svelte', { import: 'default' });
const infos = import.meta.glob<GameInfo>('../rooms/*/game.ts', { import: 'game' });
const previews = import.meta.glob<Component<{ preview: unknown }>>('../rooms/*/Preview.svelte', {
  import: 'default',
});

export function isRoom(room: string): room is RoomId {
  return room === 'hideout' || `../rooms/${room}/Room.svelte` in screens;
}

export function roomOf(game: GameId): GameRoomId {
  return game === 'shadow' ? 'forgery' : game;
}

export function loadRoom(room: RoomId): Promise<Component<RoomProps>> {
  return load(screens[`../rooms/${room}/Room.svelte`], room);
}

export function loadGame(room: RoomId): Promise<Component<PlayProps>> {
  return load(games[`../rooms/${room}/Play.svelte`], room);
}

export function loadGameInfo(room: RoomId): Promise<GameInfo> {
  return load(infos[`../rooms/${room}/game.ts`], room);
}

export function loadPreview(room: RoomId): Promise<Component<{ preview: unknown }>> {
  return load(previews[`../rooms/${room}/Preview.svelte`], room);
}

function load<T>(loader: (() => Promise<T>) | undefined, room: RoomId): Promise<T> {
  return loader?.() ?? Promise.reject(new Error(`No room is called ${room}.`));
}
