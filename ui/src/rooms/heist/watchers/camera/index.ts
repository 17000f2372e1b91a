import type { Kind } from '../kind';
import Figures from './Figures.svelte';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ cameras }) => cameras,
  hasEyes: true,
  Figures,
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
