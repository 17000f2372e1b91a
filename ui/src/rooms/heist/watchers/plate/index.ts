import type { Kind } from '../kind';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ plates }) => plates.map(({ at }) => ({ at, sees: [] })),
  hasEyes: false,
  Icon,
  stroke: { hasLine: false, iconAt: 'end' },
  Settings,
};
