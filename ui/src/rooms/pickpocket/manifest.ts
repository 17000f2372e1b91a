import { t } from '~/messages';
import type { GameManifest } from '~/play/manifest';
import cover from './cover.svg?inline';

export const manifest: GameManifest = {
  id: 'pickpocket',
  order: 4,
  cover,
  colour: '#f8dc72',
  emblem: 'M-11-8h22V8h-22zM11-3H4v6h7',
  loadInfo: () => import('./game'),
  loadPlay: () => import('./Play.svelte'),
  loadPreview: () => import('./Preview.svelte'),
  loadMark: () => import('./art/WholeMark.svelte'),
  varieties: () => t.varieties.pickpocket,
  plainVariety: 'plain',
};
