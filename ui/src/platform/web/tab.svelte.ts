import { t } from '~/messages';
import { startBackend, stopBackend } from './backend';
import { Claim } from './claim';
import { hasUnsavedWork, saveAll } from './saving';
import { hasFiles } from './storage';

type State =
  | { is: 'loading' | 'playing' }
  /** The browser has frozen the tab, or it is about to reload. Its screen stays, and its calls wait. */
  | { is: 'asleep' | 'leaving' }
  | { is: 'elsewhere'; wasRefused?: boolean }
  | { is: 'failed' | 'crashed'; error: unknown };

/** This tab's turn at the player's files. The backend runs only while it lasts. */
class Tab {
  state = $state.raw<State>({ is: 'loading' });
  /** Counts the times that the backend has started again under a screen, which must then be built anew. */
  wakings = $state(0);
  #claim = new Claim(() => this.#handOver());
  /** Whether the page remembers data, or is of a version, that another tab may have replaced. */
  #isOutdated = false;

  async launch(): Promise<void> {
    // Without files there is nothing to share, and each tab has a game of its own.
    if (!(await hasFiles)) return this.#start();
    this.#watchBrowser();
    await this.#startIfFree();
  }

  async takeOver(): Promise<void> {
    if (this.state.is !== 'elsewhere') return;
    this.state = { is: 'loading' };
    if (await this.#claim.takeOver()) await this.#start();
    else this.state = { is: 'elsewhere', wasRefused: true };
  }

  /** Saves everything, stops, and reloads once `prepare` is done. If saving fails, it rejects and plays on. */
  async reload(prepare?: () => Promise<unknown>): Promise<void> {
    if (this.state.is === 'playing') {
      await saveAll();
      this.#stop({ is: 'leaving' });
    }
    await prepare?.();
    location.reload();
  }

  async #startIfFree(): Promise<void> {
    if (await this.#claim.takeIfFree()) await this.#start();
    else this.state = { is: 'elsewhere' };
  }

  async #start(): Promise<void> {
    if (this.#isOutdated) return location.reload();
    const before = this.state;
    try {
      await startBackend((error) => this.#stop({ is: 'crashed', error }));
      if (this.state !== before) return;
      if (before.is === 'asleep') this.wakings++;
      this.state = { is: 'playing' };
    } catch (error) {
      if (this.state === before) this.#stop({ is: 'failed', error });
    }
  }

  #stop(state: State): void {
    stopBackend(t.site.interrupted);
    this.#claim.release();
    this.state = state;
  }

  async #handOver(): Promise<void> {
    if (this.state.is === 'playing') await saveAll();
    this.#isOutdated = true;
    this.#stop({ is: 'elsewhere' });
  }

  /** A frozen tab could not answer another that asks for the files. It saved when it was hidden. */
  #sleep(): void {
    if (this.state.is === 'playing' && !hasUnsavedWork()) this.#stop({ is: 'asleep' });
  }

  async #wake(): Promise<void> {
    await this.#startIfFree();
    this.#isOutdated ||= this.state.is !== 'playing';
  }

  #watchBrowser(): void {
    let waking: Promise<void> | undefined;
    const wakeIfSeen = () => {
      if (this.state.is === 'asleep' && !document.hidden)
        waking ??= this.#wake().finally(() => (waking = undefined));
    };
    document.addEventListener('freeze', () => this.#sleep());
    addEventListener('pagehide', ({ persisted }) => void (persisted && this.#sleep()));
    for (const event of ['resume', 'visibilitychange', 'pageshow']) addEventListener(event, wakeIfSeen, true);
    navigator.serviceWorker?.addEventListener('controllerchange', () => {
      this.#isOutdated ||= this.state.is !== 'playing';
    });
  }
}

export const tab = new Tab();
