import type { AliasCard } from '~/bindings';
import { ALIAS_NAME_CHARS } from '~/bindings/constants';
import { notices } from '~/kit/notices.svelte';
import { localise, t } from '~/messages';
import { call } from '~/platform';
import { player } from '~/state/player.svelte';
import { cue } from '~/sound';
import { sounds } from '../sounds';

const text = t.alias.profiles;

async function refreshed<T>(change: Promise<T>): Promise<T> {
  const reply = await change;
  await player.refresh();
  return reply;
}

export async function playAs({ id, name }: AliasCard): Promise<void> {
  await refreshed(call('alias.switch', id));
  notices.show({ text: text.switched({ name: localise(name) }) });
  cue(sounds.stamp);
}

export async function rename({ id }: AliasCard, name: string): Promise<void> {
  await refreshed(call('alias.rename', { profile: id, name }));
}

/** Resolves to the copy's profile. */
export function duplicate({ id, name }: AliasCard): Promise<string> {
  const stem = [...name].slice(0, ALIAS_NAME_CHARS - text.copyOf({ name: '' }).length).join('');
  return refreshed(call('alias.duplicate', { profile: id, name: text.copyOf({ name: stem }) }));
}

/** Its Undo leaves the player as they were before the deletion. */
export async function remove({ id, name, current }: AliasCard): Promise<void> {
  async function undo() {
    await call('alias.restore', id);
    if (current) await call('alias.switch', id);
  }
  await refreshed(call('alias.delete', id));
  notices.undoable(text.deleted({ name: localise(name) }), () => refreshed(undo()));
  cue(sounds.takeOff);
}
