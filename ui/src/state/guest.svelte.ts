import { player } from './player.svelte';

/** A newcomer who came by a link, and plays before making an alias. */
class Guest {
  // The tab's history outlasts a reload, which the link does not.
  #cameByLink = $state(history.state?.cameByLink === true);

  get isPlaying(): boolean {
    return this.#cameByLink && !player.current.portrait;
  }

  admit(): void {
    this.#cameByLink = true;
    history.replaceState({ ...history.state, cameByLink: true }, '');
  }
}

export const guest = new Guest();
