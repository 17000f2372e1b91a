import { t } from '~/messages';
import { sounds } from '../../sounds';
import type { Kind } from '../kind';
import Floor from './Floor.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ levers }) => levers.map(({ at, circuit }) => ({ at, sees: [], wiring: { when: circuit } })),
  Floor,
  Card: Floor,
  reactionTo: ({ before, now }) => {
    const thrown = now.levers.find(({ isOn }, index) => isOn !== before.levers[index]?.isOn);
    return thrown && { sound: thrown.isOn ? sounds.leverOn : sounds.leverOff, word: t.heist.words.lever };
  },
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
