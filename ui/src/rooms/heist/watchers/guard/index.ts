import type { Kind } from '../kind';
import Figures from './Figures.svelte';
import Floor from './Floor.svelte';
import Icon from './Icon.svelte';
import Mark from './Mark.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ guards }) => guards,
  light: '#ffe066',
  Floor,
  Figures,
  Mark,
  Icon,
  stroke: { hasLine: true, iconAt: 'start' },
  patrols: ({ patrols, alarmPatrols }) =>
    patrols.map((cells, index) => [...cells, ...(alarmPatrols[index] ?? [])]),
  Settings,
};
