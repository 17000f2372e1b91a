import { MediaQuery } from 'svelte/reactivity';
import type { Settings } from '~/bindings';
import { call } from '~/platform';

const systemAsksForCalm = new MediaQuery('prefers-reduced-motion: reduce');

class Preferences {
  /** Silent and plain until the stored ones are loaded. */
  current = $state.raw<Settings>({
    effectsVolume: 0,
    musicVolume: 0,
    haptics: false,
    calmMotion: false,
    textScale: 100,
  });

  /** Whether to leave out motion that only decorates. */
  get isCalm(): boolean {
    return this.current.calmMotion || systemAsksForCalm.current;
  }

  async load(): Promise<void> {
    this.current = await call('settings.get');
  }

  async change(changes: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...changes };
    await call('settings.set', this.current);
  }
}

export const settings = new Preferences();
