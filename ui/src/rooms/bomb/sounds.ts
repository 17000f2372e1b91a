import type { BombEvent } from '~/bindings';
import { cue, type Cue, type Voice } from '~/sound';

/** From here on, the clock rings and beeps. */
export const LAST_SECONDS = 10;

const click = (hertz: number, gain: number, delay = 0): Voice => ({
  wave: 'noise',
  hertz,
  seconds: 0.035,
  gain,
  delay,
});

export const sounds = {
  open: {
    voices: [
      click(1800, 0.5),
      click(1200, 0.5, 0.07),
      { wave: 'noise', hertz: 500, toHertz: 1500, seconds: 0.26, gain: 0.2, delay: 0.08, attack: 0.06 },
    ],
    buzz: 'bump',
  },
  grip: { voices: [click(3200, 0.12)], buzz: 'tick' },
  pencil: {
    voices: [0, 0.07].map((delay): Voice => ({
      wave: 'noise',
      hertz: 4200,
      toHertz: 2600,
      seconds: 0.06,
      gain: 0.16,
      delay,
    })),
    buzz: 'tick',
  },
  cut: {
    voices: [
      click(5200, 0.7),
      click(2600, 0.6, 0.03),
      { wave: 'triangle', hertz: 330, toHertz: 140, seconds: 0.35, gain: 0.25, delay: 0.04 },
    ],
    buzz: 'bump',
  },
  sparked: {
    voices: [
      { wave: 'sawtooth', hertz: 100, seconds: 0.5, gain: 0.3 },
      ...[0, 0.06, 0.15, 0.21].map((delay) => click(6000, 0.5, delay)),
    ],
    buzz: 'thud',
  },
  snagged: {
    voices: [click(700, 0.5), { wave: 'square', hertz: 170, toHertz: 90, seconds: 0.12, gain: 0.14 }],
    buzz: 'bump',
  },
  missed: {
    voices: [{ wave: 'noise', hertz: 1400, toHertz: 3800, seconds: 0.12, gain: 0.14, attack: 0.04 }],
  },
  stamp: {
    voices: [
      click(400, 0.7, 0.64),
      { wave: 'sine', hertz: 150, toHertz: 60, seconds: 0.16, gain: 0.5, delay: 0.64 },
    ],
  },
  defused: { voices: [{ wave: 'sine', hertz: 1400, toHertz: 70, seconds: 0.9, gain: 0.18 }] },
  exploded: {
    voices: [
      { wave: 'noise', hertz: 1600, toHertz: 50, seconds: 1.6, gain: 1 },
      { wave: 'sine', hertz: 120, toHertz: 28, seconds: 1.1, gain: 0.9 },
    ],
    buzz: 'thud',
  },
} satisfies Record<string, Cue>;

const beep: Cue = { voices: [{ wave: 'square', hertz: 1760, seconds: 0.12, gain: 0.08 }], buzz: 'tick' };

export function soundEvent(event: BombEvent): void {
  if (event.is !== 'second') cue(sounds[event.is]);
  else cue(event.left <= LAST_SECONDS ? beep : { voices: [click(event.left % 2 ? 1500 : 2100, 0.14)] });
}
