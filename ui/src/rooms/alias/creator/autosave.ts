import type { Alias } from '~/bindings';
import { call } from '~/platform';
import { player } from '~/state/player.svelte';

/** Writes one alias to its profile, one save at a time, so that a new alias makes only one profile. */
export class Autosave {
  readonly #original: Alias | undefined;
  #profile: string | null;
  #stored: Alias | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(profile: string | null, stored: Alias | undefined) {
    this.#profile = profile;
    this.#original = this.#stored = stored;
  }

  /** Resolves to the alias's profile. */
  save(alias: Alias): Promise<string> {
    const write = () => this.#write(alias);
    const written = this.#queue.then(write, write);
    this.#queue = written;
    return written;
  }

  /** Sends what was saved here to "Recently deleted". Resolves to its profile, if there was any. */
  async discard(): Promise<string | null> {
    await Promise.allSettled([this.#queue]);
    if (this.#profile) await call('alias.delete', this.#profile);
    return this.#profile;
  }

  /** Takes back all that was saved here, and nothing else: a name that was given since then stays. */
  async undo(): Promise<void> {
    const [profile, original] = [this.#profile, this.#original];
    if (!profile || !original) return;
    const present = await call('alias.open', profile);
    const name = present && present.name !== this.#stored?.name ? present.name : original.name;
    await call('alias.save', { profile, alias: { ...original, name }, keepsFormer: true });
    await player.refresh();
  }

  async #write(alias: Alias): Promise<string> {
    const stored = this.#stored;
    if (this.#profile && stored && isSame(alias, stored)) return this.#profile;
    const keepsFormer = stored && this.#original && isSame(stored, this.#original);
    this.#profile = await call('alias.save', { profile: this.#profile, alias, keepsFormer });
    this.#stored = alias;
    return this.#profile;
  }
}

export function isSame(one: Alias, other: Alias): boolean {
  return one.name === other.name && one.layers === other.layers && one.ink === other.ink;
}
