import type { Kind } from '../kind';
import Icon from './Icon.svelte';
import Settings from './Settings.svelte';

export const kind: Kind = {
  outlines: ({ blackouts }) => blackouts.map(({ from }) => ({ at: from, sees: [] })),
  hasEyes: false,
  Icon,
  stroke: { hasLine: true, iconAt: 'start' },
  Settings,
};
