import { t } from '~/messages';
import { sounds } from '../../sounds';
import type { Kind } from '../kind';
import Floor from './Floor.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ shutters }) => shutters.map(({ at, wiring }) => ({ at, sees: [], wiring })),
  Floor,
  Card: Floor,
  reactionTo: ({ before, now, isNews }) => {
    const moved = now.shutters.filter(
      ({ isShut, wiring }, index) => isShut !== before.shutters[index]?.isShut && isNews(wiring),
    );
    const fallen = moved.find(({ isShut }) => isShut);
    if (fallen) return { sound: sounds.slam, word: t.heist.words.shutterFalls, at: fallen.at };
    return moved[0] && { sound: sounds.winch, word: t.heist.words.shutterRises, at: moved[0].at };
  },
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
