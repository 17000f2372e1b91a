import { t } from '~/messages';
import type { GameManifest } from '~/play/manifest';
import cover from './cover.svg?inline';

export const manifest: GameManifest = {
  id: 'safe',
  order: 3,
  cover,
  colour: '#6cc9bc',
  emblem: 'M-10-10h20v20h-20zM-5 0A5 5 0 1 0 5 0 5 5 0 1 0-5 0M0 0l3-3',
  loadInfo: () => import('./game'),
  loadPlay: () => import('./Play.svelte'),
  loadPreview: () => import('./Preview.svelte'),
  varieties: () => t.varieties.safe,
  plainVariety: 'plain',
};
