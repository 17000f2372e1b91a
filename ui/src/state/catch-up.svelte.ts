/** Chooses when the backend does what waited for the server. It is loaded only once one is joined. */
import { untrack } from 'svelte';
import type { Failure, FailureCode } from '~/bindings';
import { call } from '~/platform';
import { navigation } from './navigation.svelte';
import { online } from './online.svelte';
import { player } from './player.svelte';

/** Long enough for the screen that was left to have saved its work. */
const SOON_MS = 1500;
const REGULAR_MS = 2 * 60_000;
const FIRST_RETRY_MS = 10_000;
const LAST_RETRY_MS = 15 * 60_000;
/** Any other failure, such as a full account, leaves the rest of a round working. */
const WORTH_A_RETRY: FailureCode[] = ['network', 'busy', 'signed-out', 'internal'];

class CatchUp {
  isRunning = $state(false);
  /** What went wrong in the last round. It is shown only to a player who looks for it. */
  failure = $state.raw<Failure | null>(null);
  /** Counts the rounds that have ended, so that a screen can load again after each. */
  rounds = $state(0);

  #failuresInARow = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueAt = Infinity;
  #latest = Promise.resolve();
  #next: Promise<void> | undefined;

  /** Resolves once a round that began after this call has ended. It never rejects. */
  now(): Promise<void> {
    this.#next ??= this.#latest = this.#latest.then(() => {
      this.#next = undefined;
      return this.#run();
    });
    return this.#next;
  }

  /** For when there may be something to send. A server that keeps failing is left in peace. */
  soon(): void {
    if (this.#failuresInARow < 3) this.#within(SOON_MS);
  }

  /** Keeps catching up, until the result is called. */
  start(): () => void {
    const onReturn = () => document.hidden || this.#within(SOON_MS);
    // A phone may never wake the page again, so what was just made goes at once.
    const onVisibility = () => (document.hidden ? void this.now() : onReturn());
    addEventListener('online', onReturn);
    document.addEventListener('visibilitychange', onVisibility);
    const stopWatching = $effect.root(() => {
      $effect(() => {
        void [navigation.route, online.wins];
        untrack(() => this.soon());
      });
    });
    return () => {
      removeEventListener('online', onReturn);
      document.removeEventListener('visibilitychange', onVisibility);
      stopWatching();
      this.#cancel();
      this.failure = null;
      this.#failuresInARow = 0;
    };
  }

  async #run(): Promise<void> {
    this.#cancel();
    if (!online.status) return;
    this.isRunning = true;
    let hasFailed = true;
    try {
      const { hasArrivals, failure } = await call('online.catchUp');
      this.failure = failure;
      if (hasArrivals) {
        await Promise.all([player.refresh(), online.refresh()]);
        online.arrivals++;
      }
      hasFailed = failure !== null && WORTH_A_RETRY.includes(failure.code);
    } catch {
      // Trouble with the device's own data is reported by the screens that need it.
    }
    this.isRunning = false;
    this.rounds++;
    this.#failuresInARow = hasFailed ? this.#failuresInARow + 1 : 0;
    const retry = Math.min(FIRST_RETRY_MS * 2 ** (this.#failuresInARow - 1), LAST_RETRY_MS);
    // Devices that lost their server together do not all come back together.
    this.#within((hasFailed ? retry : REGULAR_MS) * (1 + Math.random() / 4));
  }

  #within(millis: number): void {
    const dueAt = performance.now() + millis;
    if (dueAt >= this.#dueAt) return;
    this.#cancel();
    this.#dueAt = dueAt;
    this.#timer = setTimeout(() => (document.hidden ? this.#cancel() : void this.now()), millis);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
  }
}

export const catchUp = new CatchUp();
