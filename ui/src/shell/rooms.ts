/** Finds the rooms by their files, so that a new one is listed nowhere. */
import type { Component } from 'svelte';
import { games, registerGames, type GameManifest } from '~/play/manifest';
import { roomOf, type PlayProps, type RoomId, type RoomProps } from '~/state/rooms';

const screens = import.meta.glob<Component<RoomProps>>('../rooms/*/Room.svelte', { import: 'default' });

/** What rooms show at the foot of the hideout. */
export const pinned = import.meta.glob<Component>('../rooms/*/Pinned.svelte', {
  eager: true,
  import: 'default',
});

registerGames(
  Object.values(
    import.meta.glob<GameManifest>('../rooms/*/manifest.ts', { eager: true, import: 'manifest' }),
  ),
);

export function isRoom(room: string): boolean {
  return room === 'hideout' || `../rooms/${room}/Room.svelte` in screens;
}

export async function loadRoom(room: RoomId): Promise<Component<RoomProps>> {
  const load = screens[`../rooms/${room}/Room.svelte`];
  if (!load) throw new Error(`No room is called ${room}.`);
  return load();
}

export async function loadGame(room: RoomId): Promise<Component<PlayProps>> {
  const game = games.find(({ id }) => roomOf(id) === room);
  if (!game) throw new Error(`No game is played in ${room}.`);
  return (await game.loadPlay()).default;
}
