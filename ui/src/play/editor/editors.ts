import type { LevelRef } from '~/bindings';
import { call } from '~/platform';
import { navigation } from '~/state/navigation.svelte';
import { editorRoute } from '~/state/rooms';

/** The games whose editors share a frame. */
export type EditedGame = 'safe' | 'pickpocket' | 'bomb';
export type EditorOf<G extends EditedGame> = `${G}Editor`;

/** The name of an editor's rules, and the first part of its commands' names. */
export const editorOf = <G extends EditedGame>(game: G): EditorOf<G> => `${game}Editor`;

/** Opens the editor on a copy of a level. */
export async function startDraft(game: EditedGame, name: string, from: LevelRef): Promise<void> {
  navigation.go(editorRoute(game, await call(`${editorOf(game)}.create`, { name, from })));
}
