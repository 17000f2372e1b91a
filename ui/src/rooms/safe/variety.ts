import type { SafeScene } from '~/bindings';

/** A plain lock has none. */
export function varietyOf(scene: SafeScene): 'clues' | 'patrol' | undefined {
  return scene.room ? 'clues' : scene.patrol && 'patrol';
}
