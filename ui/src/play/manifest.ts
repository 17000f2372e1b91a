import type { Component } from 'svelte';
import type { GameId, PickpocketMark, ShadowDesign } from '~/bindings';
import type { PlayProps } from '~/state/rooms';
import type { GameInfo } from './game';

export interface MarkProps {
  mark: PickpocketMark;
  isRobbed?: boolean;
}

/** All that the rest of the page knows of a game. It loads with the first screen, so what is large loads later. */
export interface GameManifest {
  id: GameId;
  /** Its place wherever the games are listed. */
  order: number;
  /** The address of its picture. Inline it, so that a launch waits for no more files. */
  cover: string;
  /** The colour of its balls in the Street. */
  colour: string;
  /** The mark on those balls: an SVG path in a square of 24 around the origin. */
  emblem: string;
  loadInfo(): Promise<{ game: GameInfo }>;
  /** The screen that plays or replays a level. */
  loadPlay(): Promise<{ default: Component<PlayProps> }>;
  /** The drawing on a level's card. Its data has a type of the game's own. */
  loadPreview(): Promise<{ default: Component<{ preview: never }> }>;
  /** The name of what a won level turned out to be, from its card's drawing. */
  prizeOf?(preview: never): string | undefined;
  /** The words for each of its varieties, if it has more than one. `setback` is for one that sloppy work in a job hinders in its own way. */
  varieties?(): Record<string, { name: string; line: string; setback?: string }>;
  /** The variety that goes without saying, so that no card names it. */
  plainVariety?: string;
  /** Whether a number with no variety gives a level of its own, and not the first variety's. */
  hasOriginalLevels?: boolean;
  /** Whether another's run can be raced. */
  hasGhosts?: boolean;
  /** What other players built on a level, in a game that builds. */
  loadSculptures?(): Promise<{ default: Component<{ digest: string }> }>;
  /** Draws a whole mark in an SVG, if the game has them. */
  loadMark?(): Promise<{ default: Component<MarkProps> }>;
  /** Draws a design, if the game has them. */
  Thumbnail?: Component<{ design: ShadowDesign }>;
}

/** Every game, in order. The shell registers them before anything is drawn. */
export let games: readonly GameManifest[] = [];

export function registerGames(manifests: GameManifest[]): void {
  games = [...manifests].sort((one, other) => one.order - other.order);
}

/** What a card calls a variety. Nothing, if it is the plain one or the only one. */
export function varietyName(game: GameId, variety: string): string | undefined {
  const { varieties, plainVariety } = manifestOf(game);
  return variety === plainVariety ? undefined : varieties?.()[variety]?.name;
}

export function manifestOf(game: GameId): GameManifest {
  const manifest = games.find(({ id }) => id === game);
  if (!manifest) throw new Error(`The game ${game} has no manifest.`);
  return manifest;
}
