import type { Cue, Voice } from '~/sound';

const ring = (hertz: number, delay = 0): Voice => ({
  wave: 'triangle',
  hertz,
  seconds: 0.3,
  gain: 0.18,
  delay,
});

export const sounds = {
  grab: { voices: [{ wave: 'sine', hertz: 320, toHertz: 520, seconds: 0.07, gain: 0.2 }], buzz: 'tick' },
  toss: { voices: [{ wave: 'noise', hertz: 500, toHertz: 2400, seconds: 0.2, gain: 0.18, attack: 0.05 }] },
  aim: { voices: [{ wave: 'sine', hertz: 880, seconds: 0.06, gain: 0.12 }], buzz: 'tick' },
  open: { voices: [{ wave: 'noise', hertz: 3000, toHertz: 1200, seconds: 0.12, gain: 0.15 }], buzz: 'tick' },
  scrub: { voices: [{ wave: 'square', hertz: 1400, seconds: 0.015, gain: 0.05 }], buzz: 'tick' },
  follow: { voices: [ring(659), ring(880, 0.08), ring(1319, 0.16)], buzz: 'thud' },
  ignore: {
    voices: [
      ring(196),
      ring(277),
      ring(523, 0.02),
      { wave: 'noise', hertz: 1800, seconds: 0.18, gain: 0.25 },
    ],
    buzz: 'thud',
  },
  release: { voices: [{ wave: 'sine', hertz: 700, toHertz: 350, seconds: 0.12, gain: 0.2 }], buzz: 'bump' },
} satisfies Record<string, Cue>;

/** Two balls meeting, with a strength from 0 to 100. There are few variants, so that each is soon cached. */
export function knock(strength: number): Cue {
  const hertz = 170 + 40 * Math.floor(Math.random() * 4);
  return {
    voices: [
      { wave: 'sine', hertz, toHertz: hertz / 2, seconds: 0.08, gain: 0.05 + Math.round(strength / 25) / 16 },
    ],
  };
}
