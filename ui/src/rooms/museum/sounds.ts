import type { Cue } from '~/sound';

export const sounds = {
  lift: { voices: [{ wave: 'triangle', hertz: 300, toHertz: 520, seconds: 0.08, gain: 0.2 }], buzz: 'tick' },
  set: { voices: [{ wave: 'triangle', hertz: 170, toHertz: 80, seconds: 0.12, gain: 0.35 }], buzz: 'bump' },
} satisfies Record<string, Cue>;
