import type { Kind } from '../kind';
import Figures from './Figures.svelte';
import Floor from './Floor.svelte';
import Ground from './Ground.svelte';
import Icon from './Icon.svelte';
import Mark from './Mark.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ dogs }) => dogs,
  Ground,
  Floor,
  Figures,
  Mark,
  Card: Ground,
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
