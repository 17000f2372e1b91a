import type { Cue, Voice } from '~/sound';

const swish = (hertz: number, toHertz: number, seconds: number, gain = 0.2): Voice => ({
  wave: 'noise',
  hertz,
  toHertz,
  seconds,
  gain,
});
const blip = (hertz: number, toHertz: number, delay = 0): Voice => ({
  wave: 'triangle',
  hertz,
  toHertz,
  delay,
  seconds: 0.1,
  gain: 0.2,
});

export const sounds = {
  choose: { voices: [blip(440, 760)], buzz: 'tick' },
  wear: { voices: [swish(700, 2400, 0.1), blip(240, 120, 0.06)], buzz: 'bump' },
  takeOff: { voices: [swish(2400, 600, 0.16)], buzz: 'tick' },
  grab: { voices: [blip(300, 420)], buzz: 'tick' },
  drop: { voices: [blip(260, 150)], buzz: 'tick' },
  nib: { voices: [swish(3600, 2600, 0.09, 0.1)], buzz: 'tick' },
  rub: { voices: [swish(900, 1500, 0.1)], buzz: 'tick' },
  surprise: {
    voices: [swish(500, 4000, 0.25), ...[392, 523, 659, 880].map((hertz, n) => blip(hertz, hertz, n * 0.05))],
    buzz: 'bump',
  },
  stamp: {
    voices: [{ wave: 'sine', hertz: 140, toHertz: 45, seconds: 0.3, gain: 0.6 }, swish(1200, 300, 0.12, 0.4)],
    buzz: 'thud',
  },
} satisfies Record<string, Cue>;
