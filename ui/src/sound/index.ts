import type { Buzz } from '~/bindings';
import { call, canBuzz } from '~/platform';
import { settings } from '~/state/settings.svelte';
import { liveMixer } from './mixer';
import type { Voice } from './synth';
import { play } from './cache';

export type { Voice };

/** How an event sounds and feels. */
export interface Cue {
  voices: Voice[];
  buzz?: Buzz;
}

/** Vibrations closer than this blur into one, and would only crowd the bridge. */
const BUZZ_GAP_MS = 45;
const STRENGTHS: Record<Buzz, number> = { tick: 1, bump: 2, thud: 3 };
let lastBuzz = { time: -Infinity, strength: 0 };

export function cue({ voices, buzz }: Cue): void {
  const mixer = liveMixer();
  if (mixer && settings.current.effectsVolume > 0) play(mixer.effects, voices);
  if (!buzz || !canBuzz || !settings.current.haptics) return;
  const felt = { time: performance.now(), strength: STRENGTHS[buzz] };
  // A run of ticks must not swallow the thud that they lead up to.
  if (felt.time - lastBuzz.time > BUZZ_GAP_MS || felt.strength > lastBuzz.strength) {
    lastBuzz = felt;
    void call('settings.buzz', buzz);
  }
}

const phrase = (wave: Voice['wave'], step: number, ...notes: number[]): Voice[] =>
  notes.map((hertz, index) => ({
    wave,
    hertz,
    delay: index * step,
    seconds: index < notes.length - 1 ? step * 2 : 0.7,
    gain: 0.2,
  }));

/** The cues that all rooms share. */
export const cues = {
  press: { voices: [{ wave: 'triangle', hertz: 520, toHertz: 300, seconds: 0.05, gain: 0.2 }], buzz: 'tick' },
  page: { voices: [{ wave: 'noise', hertz: 900, toHertz: 2600, seconds: 0.16, gain: 0.12, attack: 0.04 }] },
  refuse: { voices: [{ wave: 'square', hertz: 150, toHertz: 110, seconds: 0.14, gain: 0.1 }], buzz: 'bump' },
  win: { voices: phrase('triangle', 0.1, 294, 349, 440, 554, 587), buzz: 'thud' },
  lose: { voices: phrase('sawtooth', 0.2, 196, 185, 175, 131), buzz: 'thud' },
} satisfies Record<string, Cue>;
