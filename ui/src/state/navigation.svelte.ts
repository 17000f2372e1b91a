import { Stack } from './stack.svelte';
import type { GameId, LevelRef } from '~/bindings';
import { roomOf, type Route } from './rooms';

const HIDEOUT: Route = { room: 'hideout' };
const AT_LAUNCH: Route[] = [];

/** A stack of routes. Back always goes up one step: out of a dialog, then out of a screen. */
class Navigation {
  #above = $state.raw(AT_LAUNCH);
  #backHandlers = new Stack<() => void>();

  get route(): Route {
    return this.#above.at(-1) ?? HIDEOUT;
  }

  get hasMoved(): boolean {
    return this.#above !== AT_LAUNCH;
  }

  get canGoBack(): boolean {
    return this.#above.length > 0 || this.#backHandlers.top !== undefined;
  }

  go(route: Route): void {
    this.#above = route.room === 'hideout' ? [] : [...this.#above, route];
  }

  /** Goes sideways, as to the next level. */
  replace(route: Route): void {
    this.#above = [...this.#above.slice(0, -1), route];
  }

  play(game: GameId, level: LevelRef): void {
    this.go({ room: roomOf(game), play: { to: 'play', game, level } });
  }

  watch(game: GameId, run: string): void {
    this.go({ room: roomOf(game), play: { to: 'watch', run } });
  }

  /** Leaves this screen, whatever is open on it. */
  leave(): void {
    this.#above = this.#above.slice(0, -1);
  }

  back(): void {
    const handler = this.#backHandlers.top;
    if (handler) handler();
    else this.leave();
  }

  /** Gives Back and Escape to `handler` until the result is called. Use it in an `$effect`. */
  onBack(handler: () => void): () => void {
    return this.#backHandlers.push(handler);
  }
}

export const navigation = new Navigation();
