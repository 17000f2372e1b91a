import type { ShadowPreview } from '~/bindings';
import { t } from '~/messages';
import type { GameManifest } from '~/play/manifest';
import cover from './cover.svg?inline';
import DesignStill from './DesignStill.svelte';

export const manifest: GameManifest = {
  id: 'shadow',
  order: 1,
  cover,
  colour: '#f1e6cf',
  emblem: 'M0-11 10-6V6L0 11-10 6V-6zM-10-6 0-1 10-6M0-1V11',
  loadInfo: () => import('./game'),
  loadPlay: () => import('./Play.svelte'),
  loadPreview: () => import('./Preview.svelte'),
  loadSculptures: () => import('./puzzle/Sculptures.svelte'),
  prizeOf: ({ figure }: ShadowPreview) => figure?.name,
  varieties: () => t.varieties.forgery,
  hasOriginalLevels: true,
  Thumbnail: DesignStill,
};
