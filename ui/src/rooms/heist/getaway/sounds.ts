import type { HeistSetting } from '~/bindings';
import type { Cue, Voice } from '~/sound';
import { chime, glide, tap } from '../sounds';

const honk = (delay: number): Voice[] =>
  [349, 440].map((hertz) => glide('sawtooth', hertz, hertz * 0.97, 0.2, 0.07, delay));
const swell = (voice: Voice): Voice => ({ ...voice, attack: voice.seconds / 3 });

/** Each ride makes the noise that its scene spells out. */
export const RIDE_SOUNDS: Record<HeistSetting, Cue> = {
  museum: {
    voices: [
      swell(glide('sawtooth', 55, 130, 0.35, 0.14)),
      swell(glide('sawtooth', 80, 260, 0.7, 0.14, 0.3)),
    ],
  },
  shop: { voices: [0.1, 0.15, 0.2, 0.45, 0.5, 0.55].map((delay) => chime(2349, delay, 0.07)) },
  mansion: { voices: [...honk(0.1), ...honk(0.38)] },
  opera: { voices: [swell(glide('noise', 400, 3400, 0.9, 0.22))] },
  ship: {
    voices: [glide('sine', 420, 110, 0.18, 0.2, 0.1), swell(glide('noise', 2600, 500, 0.7, 0.22, 0.15))],
  },
  vault: {
    voices: [0.05, 0.14, 0.23, 0.4, 0.55, 0.63, 0.71, 0.86].map((delay, beat) => ({
      ...tap(beat % 4 === 3 ? 600 : 1300, 0.3),
      delay,
    })),
  },
};
