import type { SafeEvent, SafeSpellKind } from '~/bindings';
import { t } from '~/messages';
import type { Cue, Voice } from '~/sound';
import { times } from '../art/shapes';
import { knock } from '../sounds';

/** A sound from outside, and the word that shows it. */
export interface Noise {
  cue: Cue;
  word: string;
  /** Where it comes from, as a share of the room's width. */
  from: number;
}

const { words } = t.safePatrol;
const [WINDOW, CLOCK, DOOR] = [0.2, 0.5, 0.85];

const whistle = (hertz: number): Voice => ({
  wave: 'triangle',
  hertz,
  seconds: 0.7,
  gain: 0.07,
  attack: 0.15,
});

const COMING: Partial<Record<SafeSpellKind, Noise>> = {
  near: {
    cue: { voices: times(3).flatMap((step) => knock(90, 0.2 + step * 0.15, step * 0.35)), buzz: 'bump' },
    word: words.steps,
    from: DOOR,
  },
  clock: {
    cue: { voices: [{ wave: 'noise', hertz: 1400, toHertz: 2400, seconds: 0.7, gain: 0.08, attack: 0.2 }] },
    word: words.whirr,
    from: CLOCK,
  },
  train: { cue: { voices: [587, 740].map(whistle) }, word: words.whistle, from: WINDOW },
};

/** One second of each kind of cover. */
export const DIN: Partial<Record<SafeSpellKind, Noise>> = {
  clock: {
    cue: {
      voices: [196, 392, 466].map((hertz) => ({ wave: 'sine', hertz, seconds: 0.9, gain: 0.2 })),
      buzz: 'bump',
    },
    word: words.clock,
    from: CLOCK,
  },
  train: {
    cue: {
      voices: times(3).map((beat) => ({
        wave: 'noise',
        hertz: 220,
        seconds: 0.4,
        gain: 0.4,
        delay: beat / 3,
      })),
      buzz: 'bump',
    },
    word: words.train,
    from: WINDOW,
  },
};

const HEARD: Noise = {
  cue: { voices: [{ wave: 'sawtooth', hertz: 110, toHertz: 190, seconds: 0.25, gain: 0.16 }], buzz: 'thud' },
  word: words.heard,
  from: DOOR,
};

export function noiseOf(event: SafeEvent): Noise | undefined {
  return event.is === 'coming' ? COMING[event.kind] : event.is === 'heard' ? HEARD : undefined;
}
