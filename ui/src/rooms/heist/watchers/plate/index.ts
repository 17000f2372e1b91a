import { sounds } from '../../sounds';
import type { Kind } from '../kind';
import Figures from './Figures.svelte';
import Floor from './Floor.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ plates }) => plates.map(({ at, circuit }) => ({ at, sees: [], wiring: { when: circuit } })),
  Floor,
  Figures,
  Card: Floor,
  reactionTo: ({ before, now, isNews }) => {
    const moved = now.plates.find(
      ({ circuit, isOn }, index) => isOn !== before.plates[index]?.isOn && isNews({ when: circuit }),
    );
    return moved && { sound: moved.isOn ? sounds.plateDown : sounds.plateUp };
  },
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
