import type { Cue, Voice } from '~/sound';

const chime = (hertz: number, delay = 0, gain = 0.18): Voice => ({
  wave: 'sine',
  hertz,
  seconds: 0.4,
  gain,
  delay,
});
const tap = (hertz: number, gain: number): Voice => ({
  wave: 'noise',
  hertz,
  toHertz: hertz / 2,
  seconds: 0.05,
  gain,
});

/** The pencil's pitch climbs with the route, and falls as it is traced back. */
export const pencil = (length: number): Cue => ({
  voices: [{ wave: 'triangle', hertz: 330 * 2 ** (Math.min(length, 48) / 36), seconds: 0.04, gain: 0.1 }],
  buzz: 'tick',
});

export const footstep = (tick: number): Cue => ({ voices: [tap(tick % 2 ? 700 : 560, 0.12)] });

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
  rewind: {
    voices: [{ wave: 'sawtooth', hertz: 1400, toHertz: 200, seconds: 0.3, gain: 0.07 }],
    buzz: 'bump',
  },
  hint: { voices: [chime(988), chime(1480, 0.09)], buzz: 'tick' },
  place: { voices: [tap(500, 0.3)], buzz: 'tick' },
} satisfies Record<string, Cue>;
