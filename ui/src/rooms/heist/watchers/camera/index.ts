import { sounds } from '../../sounds';
import type { Kind } from '../kind';
import Figures from './Figures.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ cameras }) => cameras,
  light: '#9df0ff',
  Figures,
  reactionTo: ({ before, now, isNews }) => {
    const switched = now.cameras.find(
      ({ isOff, wiring }, index) => isOff !== before.cameras[index]?.isOff && isNews(wiring),
    );
    return switched && { sound: switched.isOff ? sounds.powerDown : sounds.powerUp };
  },
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
