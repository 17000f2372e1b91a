import type { LevelRef } from '~/bindings';
import { call } from '~/platform';
import { navigation } from '~/state/navigation.svelte';

/** Opens the editor on a new draft: an empty room, or a copy of a level. */
export async function startDraft(name: string, from?: LevelRef): Promise<void> {
  navigation.go({ room: 'heist', id: await call('heist.create', { name, from }) });
}
