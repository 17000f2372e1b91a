import type { PickpocketEvent, PickpocketGaze, PickpocketMark, PickpocketView } from '~/bindings';
import { cue, type Cue, type Voice } from '~/sound';
import { LAST_CALL_SECONDS, secondsLeft } from './tram';

/** The stride that makes one step. */
const STEP = 2048;
const VOICE_HERTZ: Record<PickpocketMark, number> = {
  banker: 150,
  duchess: 330,
  captain: 100,
  inspector: 125,
  pawnbroker: 175,
  waiter: 210,
  notary: 140,
  maestro: 245,
  mate: 112,
  baron: 88,
};

const chime = (hertz: number, delay = 0): Voice[] => [
  { wave: 'sine', hertz, seconds: 0.6, gain: 0.2, delay },
  { wave: 'sine', hertz: hertz * 2.76, seconds: 0.25, gain: 0.08, delay },
];

const mistakes = {
  brushed: { voices: [{ wave: 'noise', hertz: 2800, toHertz: 900, seconds: 0.2, gain: 0.35 }], buzz: 'bump' },
  rang: { voices: [...chime(1760), ...chime(1976, 0.09), ...chime(1760, 0.18)], buzz: 'thud' },
  hurried: {
    voices: [{ wave: 'noise', hertz: 400, toHertz: 3200, seconds: 0.25, attack: 0.08 }],
    buzz: 'bump',
  },
  seen: {
    voices: [466, 494].map((hertz): Voice => ({ wave: 'sawtooth', hertz, seconds: 0.3, gain: 0.12 })),
    buzz: 'thud',
  },
  blocked: { voices: [{ wave: 'sine', hertz: 180, toHertz: 90, seconds: 0.12, gain: 0.4 }], buzz: 'bump' },
  pinched: {
    voices: [{ wave: 'noise', hertz: 4200, toHertz: 1800, seconds: 0.08, gain: 0.5 }],
    buzz: 'thud',
  },
  tipped: {
    voices: [{ wave: 'triangle', hertz: 520, toHertz: 300, seconds: 0.35, gain: 0.25 }],
    buzz: 'bump',
  },
} satisfies Record<string, Cue>;

export type Mistake = keyof typeof mistakes;

const lifted: Cue = {
  voices: [784, 988, 1319].flatMap((hertz, index) => chime(hertz, index * 0.07)),
  buzz: 'thud',
};
const cornered: Cue = {
  voices: [{ wave: 'noise', hertz: 700, toHertz: 2000, seconds: 0.22, gain: 0.2, attack: 0.08 }],
  buzz: 'tick',
};
const tapped: Cue = {
  voices: [0, 0.11].map((delay): Voice => ({
    wave: 'triangle',
    hertz: 260,
    seconds: 0.06,
    gain: 0.35,
    delay,
  })),
  buzz: 'bump',
};
const footstep: Cue = { voices: [{ wave: 'noise', hertz: 420, toHertz: 160, seconds: 0.07, gain: 0.22 }] };
const heartbeat: Cue = {
  voices: [0, 0.16].map((delay): Voice => ({
    wave: 'sine',
    hertz: 90,
    toHertz: 45,
    seconds: 0.14,
    gain: 0.5,
    delay,
  })),
  buzz: 'tick',
};
const tramBell: Cue = { voices: chime(1047) };

export const grip: Cue = { voices: [{ wave: 'noise', hertz: 1500, seconds: 0.04, gain: 0.1 }], buzz: 'tick' };

function gazeCue(gaze: PickpocketGaze, hertz: number): Cue {
  const cues: Record<PickpocketGaze, Cue> = {
    turning: {
      voices: [{ wave: 'sawtooth', hertz, toHertz: hertz * 1.7, seconds: 0.4, gain: 0.2, attack: 0.08 }],
      buzz: 'thud',
    },
    looking: { voices: [{ wave: 'sine', hertz: 1245, seconds: 0.8, gain: 0.07, attack: 0.05 }] },
    ahead: {
      voices: [{ wave: 'triangle', hertz: hertz * 2.4, toHertz: hertz * 1.6, seconds: 0.2, gain: 0.2 }],
      buzz: 'tick',
    },
  };
  return cues[gaze];
}

export function soundEvent(event: PickpocketEvent, mark: PickpocketMark): void {
  if (event.is === 'gaze') cue(gazeCue(event.gaze, VOICE_HERTZ[mark]));
  else cue({ ...mistakes, lifted, cornered, tapped }[event.is]);
}

/** Footsteps, and the heartbeat and tram bell that mark the seconds when things look bad. */
export function soundStreet(before: PickpocketView, now: PickpocketView): void {
  if (Math.floor(now.stride / STEP) > Math.floor(before.stride / STEP)) cue(footstep);
  if (secondsLeft(now) >= secondsLeft(before)) return;
  if (now.suspicion >= 60) cue(heartbeat);
  if (secondsLeft(now) <= LAST_CALL_SECONDS) cue(tramBell);
}
