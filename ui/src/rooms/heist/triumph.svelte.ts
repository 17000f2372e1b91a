import { later } from '~/kit/later';
import type { Session } from '~/play/session.svelte';

const TRIUMPH_MS = 800;

/** The moment for which a thief holds a prize aloft. A retry, a rewind or a seek ends it. */
export class Triumph {
  isOn = $state(false);

  /** Call it while a component is being set up. */
  constructor(session: () => Session<'heist'>) {
    $effect(() =>
      session().onUpdate(({ events, isRedrawn }) => {
        if (isRedrawn) this.end();
        else if (events.some((event) => event.is === 'took' && event.tile === 'prize')) this.isOn = true;
      }),
    );
    $effect(() => (this.isOn ? later(TRIUMPH_MS, this.end) : undefined));
  }

  readonly end = (): void => {
    this.isOn = false;
  };
}
