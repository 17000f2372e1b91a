import type { ShadowEvent } from '~/bindings';
import type { Cue, Voice } from '~/sound';
import { sounds as shared } from '../sounds';
import { TINTS } from './sheet.svelte';

const ring = (hertz: number, delay = 0, seconds = 0.3): Voice => ({
  wave: 'sine',
  hertz,
  seconds,
  delay,
  gain: 0.13,
});

/** A tap of steel and a crumble for each of the first few blocks. */
const chisel = (blocks: number): Cue => ({
  voices: [0, 1, 2, 3].slice(0, blocks).flatMap((n): Voice[] => [
    { wave: 'triangle', hertz: 2300 - 170 * n, toHertz: 1700, seconds: 0.04, gain: 0.16, delay: n * 0.05 },
    { wave: 'noise', hertz: 2600, toHertz: 420, seconds: 0.15, gain: 0.22, delay: n * 0.05 },
  ]),
  buzz: blocks > 4 ? 'bump' : 'tick',
});

/** Red, green and blue ring as the notes of one chord. */
const CHORD = [1047, 1319, 1568];

export const sounds = {
  armed: shared.pick,
  step: shared.stretch,
  hint: shared.hint,
  /** The notes rise as the colour does. */
  sweep: (share: number): Cue => ({ voices: [ring(523 * 2 ** (Math.round(share * 7) / 4))], buzz: 'tick' }),
  named: shared.spotlight,
};

export function soundOf(event: ShadowEvent, isGlass: boolean): Cue | undefined {
  switch (event.is) {
    case 'erased':
      return isGlass ? shared.erase : chisel(event.cells.length);
    case 'added':
    case 'painted': {
      const note = CHORD[TINTS.findIndex(({ material }) => material === event.material)];
      return note
        ? { voices: [ring(note), ring(note * 2.76, 0, 0.12)], buzz: 'tick' }
        : shared.add('marble', 0);
    }
    case 'marked':
      return shared.add('marble', event.on ? 6 : 2);
    case 'pencilled':
      return shared.paint;
    case 'lines':
      if (event.lines.some(({ state }) => state === 'broken')) return shared.stray;
      return event.lines.some(({ state }) => state === 'done')
        ? { voices: [ring(1760, 0.1, 0.16)] }
        : undefined;
    default:
      return undefined;
  }
}
