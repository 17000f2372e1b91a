import type { Cue, Voice } from '~/sound';
import type { ShadowMaterial } from '~/bindings';

const blip = (wave: Voice['wave'], hertz: number, toHertz: number, seconds: number, gain = 0.2): Voice => ({
  wave,
  hertz,
  toHertz,
  seconds,
  gain,
});

const RINGS: Partial<Record<ShadowMaterial, number>> = { glass: 2100, gold: 1320, steel: 940, jade: 1580 };

export const sounds = {
  /** Higher blocks knock higher, and hard materials ring. */
  add(material: ShadowMaterial, layer: number): Cue {
    const hertz = 190 * 2 ** (Math.min(layer, 12) / 8);
    const ring = RINGS[material];
    const knock = [blip('triangle', hertz * 1.5, hertz, 0.09, 0.4), blip('noise', 1800, 700, 0.04)];
    return { voices: ring ? [...knock, blip('sine', ring, ring, 0.3, 0.1)] : knock, buzz: 'tick' };
  },
  erase: { voices: [blip('noise', 2400, 400, 0.14), blip('sine', 420, 140, 0.1)], buzz: 'tick' },
  paint: { voices: [{ ...blip('noise', 1200, 3800, 0.16), attack: 0.05 }], buzz: 'tick' },
  stray: { voices: [{ ...blip('square', 130, 110, 0.12, 0.07), delay: 0.06 }], buzz: 'bump' },
  stretch: { voices: [blip('sine', 880, 760, 0.025, 0.1)], buzz: 'tick' },
  pick: { voices: [blip('sine', 500, 1300, 0.09)], buzz: 'tick' },
  hint: {
    voices: [blip('sine', 784, 784, 0.15), { ...blip('sine', 1175, 1175, 0.3), delay: 0.09 }],
    buzz: 'tick',
  },
  spotlight: {
    voices: [blip('noise', 500, 120, 0.2, 0.4), blip('triangle', 110, 55, 0.3, 0.4)],
    buzz: 'bump',
  },
  shutter: {
    voices: [blip('noise', 3000, 2000, 0.03), { ...blip('noise', 2200, 1200, 0.05), delay: 0.07 }],
    buzz: 'tick',
  },
} satisfies Record<string, Cue | ((...about: never[]) => Cue)>;
