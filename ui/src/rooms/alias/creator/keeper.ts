import type { Alias } from '~/bindings';
import { call } from '~/platform';
import { player } from '~/shell/player.svelte';

/** Writes one alias to its profile, one save at a time, so that a new alias makes only one profile. */
export class Keeper {
  #profile: string | null;
  #stored: Alias | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(profile: string | null, stored: Alias | undefined) {
    this.#profile = profile;
    this.#stored = stored;
  }

  /** Resolves to the alias's profile. */
  save(alias: Alias): Promise<string> {
    const write = () => this.#write(alias);
    const written = this.#queue.then(write, write);
    this.#queue = written;
    return written;
  }

  async #write(alias: Alias): Promise<string> {
    if (this.#profile && this.#stored && isSame(alias, this.#stored)) return this.#profile;
    this.#profile = await call('alias.save', { profile: this.#profile, alias });
    this.#stored = alias;
    await player.refresh();
    return this.#profile;
  }
}

export function isSame(one: Alias, other: Alias): boolean {
  return one.name === other.name && one.layers === other.layers && one.ink === other.ink;
}
