import type { HeistCell, HeistEvent, HeistView } from '~/bindings';
import { t } from '~/messages';
import type { Cue } from '~/sound';
import { footstep, sounds } from './sounds';

interface Reaction {
  sound?: Cue;
  word?: string;
  tone?: 'gold' | 'red' | 'teal';
  /** Where the word appears, if not over the thief. */
  at?: HeistCell;
}

const { words } = t.heist;

export function reactionTo(event: HeistEvent, view: HeistView): Reaction {
  switch (event.is) {
    case 'stepped':
      return { sound: footstep(view.tick) };
    case 'took':
      if (event.tile === 'door') return { sound: sounds.door, word: words.door };
      if (event.tile === 'key') return { sound: sounds.key, word: words.key };
      return { sound: sounds.loot, word: words.loot, tone: 'gold' };
    case 'hid':
      return { sound: sounds.hide };
    case 'exit-opened':
      return { sound: sounds.shutter };
    case 'noise': {
      const voices = [...sounds.coin.voices, ...(event.guard === null ? [] : sounds.heard.voices)];
      return { sound: { ...sounds.coin, voices }, word: words.coin, at: event.rings[0]?.[0] };
    }
    case 'caught':
      return { sound: sounds.whistle, word: words.caught[event.capture.by.kind], tone: 'red' };
    case 'escaped':
      return { word: words.escaped, tone: 'teal' };
  }
}
