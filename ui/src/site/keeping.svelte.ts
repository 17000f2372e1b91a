import { hasFiles, recall, remember } from '~/platform/web/storage';

/** A warning that was put away comes back once the player has this many more wins to lose, and twice as many. */
const WINS_BETWEEN_WARNINGS = 10;

/** How well the browser keeps the player's data. */
class Keeping {
  level = $state<'kept' | 'evictable' | 'unkept'>();
  #warnedAtWins = $state(Number(recall('caper.warnedAtWins') ?? 0));
  #hasAsked = false;
  #wasRefused = $state(false);

  async look(): Promise<void> {
    if (!(await hasFiles)) this.level = 'unkept';
    else this.level = (await navigator.storage.persisted().catch(() => false)) ? 'kept' : 'evictable';
  }

  /** Asks the browser to keep the data for good. Firefox asks the player, and the others decide alone. */
  async ask(): Promise<void> {
    this.#hasAsked = true;
    if (await navigator.storage.persist().catch(() => false)) this.level = 'kept';
    else this.#wasRefused = true;
  }

  /** Asks once in a visit, and not while the player has put the matter away, unless Caper is installed. */
  async askIfDue(wins: number): Promise<void> {
    const isDue = this.#isWarningDue(wins) || matchMedia('(display-mode: standalone)').matches;
    if (this.level === 'evictable' && isDue && !this.#hasAsked) await this.ask();
  }

  warnsAt(wins: number): boolean {
    return this.level === 'evictable' && this.#wasRefused && this.#isWarningDue(wins);
  }

  putWarningAway(wins: number): void {
    this.#warnedAtWins = wins;
    remember('caper.warnedAtWins', String(wins));
  }

  #isWarningDue(wins: number): boolean {
    const last = this.#warnedAtWins;
    return last > 0 ? wins >= Math.max(2 * last, last + WINS_BETWEEN_WARNINGS) : wins > 0;
  }
}

export const keeping = new Keeping();
