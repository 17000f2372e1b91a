import type { HeistLaserView } from '~/bindings';
import type { Cue } from '~/sound';
import { cellsBetween } from '../../plan';
import { sounds } from '../../sounds';
import type { Kind } from '../kind';
import Floor from './Floor.svelte';
import Icon from './Icon.svelte';
import { isDead } from './power';
import Settings from './Settings.svelte';

const lighting: Cue = {
  voices: [{ wave: 'sawtooth', hertz: 900, toHertz: 1500, seconds: 0.08, gain: 0.025 }],
};

export const kind: Kind = {
  outlines: ({ lasers }) =>
    lasers.map(({ from, to, sees, wiring }) => ({
      at: from,
      sees,
      wiring,
      cells: [from, ...cellsBetween(from, to)],
    })),
  Floor,
  reactionTo: ({ before, now, isNews }) => {
    const became = (is: (laser: HeistLaserView) => boolean) =>
      now.lasers.some((laser, index) => {
        const was = before.lasers[index];
        return was && !is(was) && is(laser) && isNews(laser.wiring);
      });
    if (became(isDead)) return { sound: sounds.powerDown };
    if (became((laser) => !isDead(laser))) return { sound: sounds.powerUp };
    return became(({ sees }) => sees.length > 0) ? { sound: lighting } : undefined;
  },
  Icon,
  stroke: { hasLine: true, iconAt: 'end' },
  Settings,
};
