/** Which tab may open the player's files: the one that holds a Web Lock. The others can ask it to let go. */

const NAME = 'caper.files';
/** A page that has just gone, as in a reload, may hold the lock a moment longer. */
const MILLIS_FOR_LAST_PAGE = 600;
const MILLIS_FOR_ANSWER = 4000;

export class Claim {
  #channel = new BroadcastChannel(NAME);
  #release: (() => void) | undefined;
  #asking: AbortController | undefined;
  #onWanted: () => Promise<void>;

  /** `onWanted` should `release` the claim. If it rejects, the tab that asked is refused. */
  constructor(onWanted: () => Promise<void>) {
    this.#onWanted = onWanted;
    this.#channel.onmessage = ({ data }: MessageEvent<'ask' | 'refuse'>) => {
      if (data === 'refuse') this.#asking?.abort();
      else this.#answer();
    };
  }

  /** Resolves to false if another tab has it. */
  async takeIfFree(): Promise<boolean> {
    if (await this.#request({ ifAvailable: true })) return true;
    return this.#request({ signal: AbortSignal.timeout(MILLIS_FOR_LAST_PAGE) });
  }

  /** Asks the tab that has it, and takes it anyway if no answer comes. Resolves to false if that tab refuses. */
  async takeOver(): Promise<boolean> {
    const asking = (this.#asking = new AbortController());
    let isUnanswered = false;
    const timer = setTimeout(() => {
      isUnanswered = true;
      asking.abort();
    }, MILLIS_FOR_ANSWER);
    const granted = this.#request({ signal: asking.signal });
    this.#channel.postMessage('ask');
    const isGranted = await granted;
    clearTimeout(timer);
    // The browser still lets only one worker open the files.
    return isGranted || (isUnanswered && this.#request({ steal: true }));
  }

  release(): void {
    this.#release?.();
    this.#release = undefined;
  }

  #answer(): void {
    if (this.#release) this.#onWanted().catch(() => this.#channel.postMessage('refuse'));
  }

  #request(options: LockOptions): Promise<boolean> {
    return new Promise((resolve) => {
      const hold = (lock: Lock | null) => {
        resolve(lock !== null);
        return lock && new Promise<void>((release) => (this.#release = release));
      };
      // It rejects when the wait is given up, and when the lock is stolen.
      navigator.locks.request(NAME, options, hold).catch(() => {
        resolve(false);
        this.#answer();
      });
    });
  }
}
