import { t } from '~/messages';
import type { GameManifest } from '~/play/manifest';
import cover from './cover.svg?inline';

export const manifest: GameManifest = {
  id: 'heist',
  order: 2,
  cover,
  colour: '#8fb0ea',
  emblem: 'M-12 9H-2C6 9 6 0-2 0S-8-8 0-8M5-12l8 8m0-8-8 8',
  loadInfo: () => import('./game'),
  loadPlay: () => import('./Play.svelte'),
  loadPreview: () => import('./Preview.svelte'),
  varieties: () => t.varieties.heist,
  plainVariety: 'plain',
  hasGhosts: true,
};
