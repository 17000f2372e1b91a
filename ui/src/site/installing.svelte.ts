import { MediaQuery } from 'svelte/reactivity';
import { isAndroid, isMobile } from '~/platform/system';

const standalone = new MediaQuery('display-mode: standalone');

/** Putting Caper on the home screen. */
class Installing {
  #offer = $state.raw<Event & { prompt?: () => Promise<unknown> }>();

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner could cover a board.
      event.preventDefault();
      this.#offer = event;
    });
  }

  /** Chromium lets a page offer it. An iPhone has it in the Share menu. */
  get way(): 'button' | 'share-menu' | undefined {
    if (standalone.current) return undefined;
    return this.#offer ? 'button' : isMobile && !isAndroid ? 'share-menu' : undefined;
  }

  async install(): Promise<void> {
    const offer = this.#offer;
    this.#offer = undefined;
    await offer?.prompt?.();
  }
}

export const installing = new Installing();
