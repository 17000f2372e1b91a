import type { HeistEvent } from '~/bindings';
import { later } from '~/kit/later';
import type { Session } from '~/play/session.svelte';

const TRIUMPH_MS = 800;

/** A flourish that lasts a little while after an event. A retry, a rewind or a seek ends it. */
class Moment {
  isOn = $state(false);

  /** Call it while a component is being set up. */
  constructor(session: () => Session<'heist'>, millis: number, isCue: (event: HeistEvent) => boolean) {
    $effect(() =>
      session().onUpdate(({ events, isRedrawn }) => {
        if (isRedrawn) this.end();
        else if (events.some(isCue)) this.isOn = true;
      }),
    );
    $effect(() => (this.isOn ? later(millis, this.end) : undefined));
  }

  readonly end = (): void => {
    this.isOn = false;
  };
}

/** The moment for which a thief holds a prize aloft. */
export const triumphIn = (session: () => Session<'heist'>) =>
  new Moment(session, TRIUMPH_MS, (event) => event.is === 'took' && event.tile === 'prize');
