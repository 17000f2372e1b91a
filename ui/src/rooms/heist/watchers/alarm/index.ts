import { countdown } from '../../sounds';
import { secondsOf } from '../../time';
import type { Kind } from '../kind';
import Figures from './Figures.svelte';
import Icon from './Icon.svelte';
import Mark from './Mark.svelte';
import Overlay from './Overlay.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ alarms }) => alarms.map(({ at }) => ({ at, sees: [] })),
  Figures,
  Overlay,
  Mark,
  reactionTo: ({ before, now }) => {
    const left = now.alarms[0]?.ticksLeft ?? null;
    if (left === null || left === before.alarms[0]?.ticksLeft) return undefined;
    return Number.isInteger(secondsOf(left)) ? { sound: countdown(secondsOf(left)) } : undefined;
  },
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
