import type { Cue, Voice } from '~/sound';

export const chime = (hertz: number, delay = 0, gain = 0.18): Voice => ({
  wave: 'sine',
  hertz,
  seconds: 0.4,
  gain,
  delay,
});
export const tap = (hertz: number, gain: number): Voice => ({
  wave: 'noise',
  hertz,
  toHertz: hertz / 2,
  seconds: 0.05,
  gain,
});

export const glide = (
  wave: Voice['wave'],
  hertz: number,
  toHertz: number,
  seconds: number,
  gain: number,
  delay = 0,
): Voice => ({ wave, hertz, toHertz, seconds, gain, delay });
const woof = (delay: number): Voice[] => [
  glide('sawtooth', 380, 170, 0.13, 0.16, delay),
  glide('noise', 1100, 500, 0.1, 0.22, delay),
];

/** The pencil's pitch climbs with the route, and falls as it is traced back. */
export const pencil = (length: number): Cue => ({
  voices: [{ wave: 'triangle', hertz: 330 * 2 ** (Math.min(length, 48) / 36), seconds: 0.04, gain: 0.1 }],
  buzz: 'tick',
});

export const footstep = (tick: number): Cue => ({ voices: [tap(tick % 2 ? 700 : 560, 0.12)] });

/** A pip for each second of the alarm's countdown, and a sharper one for the last three. */
export const countdown = (secondsLeft: number): Cue =>
  secondsLeft > 3
    ? { voices: [{ wave: 'triangle', hertz: 880, seconds: 0.07, gain: 0.1 }] }
    : { voices: [{ wave: 'square', hertz: 1320, seconds: 0.12, gain: 0.06 }], buzz: 'tick' };

export const sounds = {
  freeze: { voices: [{ wave: 'sine', hertz: 420, toHertz: 140, seconds: 0.16, gain: 0.12 }] },
  go: { voices: [{ wave: 'sine', hertz: 160, toHertz: 480, seconds: 0.14, gain: 0.14 }], buzz: 'tick' },
  stop: { voices: [{ wave: 'noise', hertz: 2400, toHertz: 3600, seconds: 0.1, gain: 0.12 }], buzz: 'bump' },
  warn: { voices: [{ wave: 'square', hertz: 196, seconds: 0.09, gain: 0.07 }], buzz: 'bump' },
  scrub: { voices: [tap(1800, 0.08)], buzz: 'tick' },
  loot: { voices: [659, 880, 1319].map((hertz, index) => chime(hertz, index * 0.06)), buzz: 'thud' },
  key: { voices: [2093, 2794, 2349].map((hertz, index) => chime(hertz, index * 0.05, 0.08)), buzz: 'bump' },
  door: {
    voices: [
      tap(1200, 0.3),
      { wave: 'sawtooth', hertz: 110, toHertz: 190, seconds: 0.3, gain: 0.07, delay: 0.06 },
    ],
    buzz: 'bump',
  },
  shutter: { voices: [0.2, 0.26, 0.32, 0.38].map((delay) => ({ ...tap(900 + delay * 2000, 0.2), delay })) },
  hide: { voices: [{ wave: 'noise', hertz: 3200, toHertz: 1400, seconds: 0.25, gain: 0.16, attack: 0.05 }] },
  coin: { voices: [0, 0.13, 0.21, 0.26].map((delay) => chime(2637, delay, 0.14 - delay / 3)), buzz: 'bump' },
  heard: {
    voices: [
      { wave: 'sawtooth', hertz: 130, toHertz: 220, seconds: 0.28, gain: 0.14, delay: 0.25, attack: 0.05 },
    ],
  },
  whistle: {
    voices: [2350, 2480].map((hertz): Voice => ({
      wave: 'square',
      hertz,
      seconds: 0.55,
      gain: 0.05,
      attack: 0.03,
    })),
    buzz: 'thud',
  },
  leverOn: {
    voices: [tap(1500, 0.25), { ...tap(600, 0.4), delay: 0.07 }, glide('square', 110, 165, 0.1, 0.08, 0.07)],
    buzz: 'bump',
  },
  leverOff: {
    voices: [tap(1500, 0.25), { ...tap(450, 0.4), delay: 0.07 }, glide('square', 150, 85, 0.1, 0.08, 0.07)],
    buzz: 'bump',
  },
  slam: {
    voices: [
      glide('noise', 2600, 900, 0.12, 0.14),
      glide('triangle', 150, 50, 0.22, 0.4, 0.12),
      glide('square', 431, 415, 0.26, 0.04, 0.12),
      glide('square', 617, 600, 0.2, 0.03, 0.12),
    ],
    buzz: 'thud',
  },
  winch: {
    voices: [0.1, 0.15, 0.2, 0.25, 0.3, 0.35].map((delay) =>
      glide('square', 140 + delay * 500, 120, 0.035, 0.07, delay),
    ),
  },
  powerDown: { voices: [glide('sawtooth', 420, 45, 0.45, 0.07, 0.1)] },
  powerUp: { voices: [{ ...glide('sawtooth', 70, 520, 0.3, 0.06, 0.1), attack: 0.15 }] },
  plateDown: { voices: [tap(900, 0.25), glide('triangle', 260, 150, 0.1, 0.2)], buzz: 'tick' },
  plateUp: { voices: [glide('triangle', 170, 280, 0.08, 0.12)] },
  // A hammer on a gong, whose overtone is out of tune as a bell's is.
  bell: {
    voices: Array.from({ length: 14 }, (_, blow) => blow * 0.07).flatMap((delay) => [
      chime(1245, delay, 0.11 - delay / 14),
      chime(3010, delay, 0.04 - delay / 40),
    ]),
    buzz: 'thud',
  },
  siren: {
    voices: [0, 0.22, 0.44, 0.66].map((delay, index) => ({
      wave: 'triangle',
      hertz: index % 2 ? 587 : 784,
      seconds: 0.3,
      gain: 0.2,
      delay,
    })),
    buzz: 'thud',
  },
  bark: { voices: [...woof(0), ...woof(0.19)], buzz: 'thud' },
  whine: { voices: [glide('sine', 760, 1040, 0.14, 0.09), glide('sine', 1040, 480, 0.4, 0.09, 0.12)] },
  bite: {
    voices: [glide('sawtooth', 95, 70, 0.4, 0.2), ...woof(0), { ...tap(2600, 0.4), delay: 0.16 }],
    buzz: 'thud',
  },
  psst: {
    voices: [tap(900, 0.12), { ...glide('noise', 5200, 6400, 0.2, 0.14, 0.04), attack: 0.04 }],
    buzz: 'tick',
  },
  away: {
    voices: [glide('noise', 700, 3200, 0.22, 0.14), chime(784, 0.08, 0.12), chime(1175, 0.16, 0.12)],
    buzz: 'bump',
  },
  rewind: {
    voices: [{ wave: 'sawtooth', hertz: 1400, toHertz: 200, seconds: 0.3, gain: 0.07 }],
    buzz: 'bump',
  },
  hint: { voices: [chime(988), chime(1480, 0.09)], buzz: 'tick' },
  place: { voices: [tap(500, 0.3)], buzz: 'tick' },
} satisfies Record<string, Cue>;
