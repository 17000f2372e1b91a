import type { SafeEvent } from '~/bindings';
import { cue, type Cue, type Voice } from '~/sound';
import { NUMBERS } from './art/shapes';

/** Closer than this, ticks would blur into a hiss in the ear and a hum in the hand. */
const TICK_GAP_MS = { heard: 45, felt: 30 };
const lastTick = { heard: -Infinity, passed: -Infinity, number: 0 };

/** Metal meeting metal: a snap, and the ring that follows. */
export const knock = (hertz: number, gain: number, delay = 0): Voice[] => [
  { wave: 'noise', hertz: hertz * 4, seconds: 0.035, gain, delay },
  { wave: 'triangle', hertz, toHertz: hertz * 0.7, seconds: 0.11, gain, delay },
];

const glint = (hertz: number, index: number): Voice => ({
  wave: 'sine',
  hertz,
  seconds: 0.5,
  gain: 0.13,
  delay: 1.25 + index * 0.08,
});

const gate: Cue = {
  voices: [...knock(1250, 0.55), { wave: 'sine', hertz: 2093, seconds: 0.35, gain: 0.16, delay: 0.02 }],
  buzz: 'thud',
};

const sounds: Partial<Record<SafeEvent['is'], Cue>> = {
  notch: { voices: knock(900, 0.4), buzz: 'bump' },
  drilled: {
    voices: [
      { wave: 'sawtooth', hertz: 180, toHertz: 420, seconds: 0.45, gain: 0.14 },
      ...knock(260, 0.4, 0.45),
    ],
    buzz: 'thud',
  },
  'picked-up': { voices: knock(150, 0.5), buzz: 'bump' },
  click: { voices: knock(1250, 0.16), buzz: 'tick' },
  tock: { voices: knock(340, 0.45), buzz: 'bump' },
  overshot: {
    voices: [{ wave: 'sawtooth', hertz: 260, toHertz: 120, seconds: 0.25, gain: 0.12 }],
    buzz: 'bump',
  },
  rattle: {
    voices: [
      ...knock(120, 0.5),
      ...knock(135, 0.4, 0.07),
      ...knock(700, 0.6, 0.15),
      ...knock(1500, 0.2, 0.6),
    ],
    buzz: 'thud',
  },
  opened: {
    voices: [
      ...knock(190, 0.5),
      ...[0.3, 0.38, 0.46].flatMap((delay) => knock(85, 0.7, delay)),
      { wave: 'sawtooth', hertz: 70, toHertz: 190, seconds: 0.9, gain: 0.1, attack: 0.3, delay: 0.6 },
      ...[1175, 1480, 1760, 2349].map(glint),
    ],
    buzz: 'thud',
  },
};

export const touch: Cue = { voices: [{ wave: 'noise', hertz: 900, seconds: 0.04, gain: 0.1 }], buzz: 'tick' };

export function soundEvent(event: SafeEvent): void {
  const sound = event.is === 'click' && event.due ? gate : sounds[event.is];
  if (sound) cue(sound);
}

/** A number passing the index. It sounds heavier with each wheel, and sharper as a gate comes near. */
export function soundTick(number: number, turning: number, loudness: number): void {
  const now = performance.now();
  // A slow frame skips numbers, and must not pass for a slow hand.
  const apart = Math.abs(number - lastTick.number);
  const isSlow = now - lastTick.passed > TICK_GAP_MS.felt * Math.min(apart, NUMBERS - apart);
  [lastTick.passed, lastTick.number] = [now, number];
  if (now - lastTick.heard < TICK_GAP_MS.heard) return;
  lastTick.heard = now;
  const hertz = 2200 - 300 * turning + 650 * loudness;
  cue({
    voices: [{ wave: 'noise', hertz, seconds: 0.025, gain: 0.12 + 0.07 * loudness }],
    buzz: isSlow && (loudness > 0 || number % 5 === 0) ? 'tick' : undefined,
  });
}
