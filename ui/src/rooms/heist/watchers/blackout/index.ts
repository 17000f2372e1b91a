import { t } from '~/messages';
import { cellsWithin } from '../../plan';
import { sounds } from '../../sounds';
import type { Kind } from '../kind';
import { middleOf } from './area';
import Floor from './Floor.svelte';
import Ground from './Ground.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ blackouts }) =>
    blackouts.map((it) => ({
      at: middleOf(it),
      sees: [],
      cells: cellsWithin(it.from, it.to),
      wiring: it.wiring,
    })),
  Ground,
  Floor,
  Card: Ground,
  reactionTo: ({ before, now, isNews }) => {
    const switched = now.blackouts.find(
      ({ isDark, wiring }, index) => isDark !== before.blackouts[index]?.isDark && isNews(wiring),
    );
    if (!switched) return undefined;
    const at = middleOf(switched);
    return switched.isDark
      ? { sound: sounds.powerDown, word: t.heist.words.lightsOut, at }
      : { sound: sounds.powerUp, word: t.heist.words.lightsOn, at };
  },
  Icon,
  stroke: { hasLine: false, hasArea: true, iconAt: 'start' },
  Settings,
};
