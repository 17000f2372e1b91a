import { t } from '~/messages';
import type { GameManifest } from '~/play/manifest';
import cover from './cover.svg?inline';

export const manifest: GameManifest = {
  id: 'bomb',
  order: 5,
  cover,
  colour: '#f58f6c',
  emblem: 'M-10 4A7 7 0 1 0 4 4 7 7 0 1 0-10 4M-5-3v-2h4v2M-3-6C-3-13 4-12 5-8M9-10l2-1M9-5l2 1',
  loadInfo: () => import('./game'),
  loadPlay: () => import('./Play.svelte'),
  loadPreview: () => import('./Preview.svelte'),
  varieties: () => t.varieties.bomb,
  plainVariety: 'plain',
};
