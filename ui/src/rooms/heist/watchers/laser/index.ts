import type { Cue } from '~/sound';
import { cellsBetween } from '../../plan';
import type { Kind } from '../kind';
import Floor from './Floor.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

const lighting: Cue = {
  voices: [{ wave: 'sawtooth', hertz: 900, toHertz: 1500, seconds: 0.08, gain: 0.025 }],
};

export const kind: Kind = {
  outlines: ({ lasers }) =>
    lasers.map(({ from, to, sees }) => ({ at: from, sees, cells: [from, ...cellsBetween(from, to)] })),
  hasEyes: false,
  Floor,
  reactionTo: ({ before, now }) =>
    now.lasers.some(({ sees }, index) => sees.length > 0 && before.lasers[index]?.sees.length === 0)
      ? { sound: lighting }
      : undefined,
  Icon,
  stroke: { hasLine: true, iconAt: 'end' },
  Settings,
};
