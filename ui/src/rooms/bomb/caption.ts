import type { BombEvent, BombScene, BombView } from '~/bindings';
import { t } from '~/messages';

const { captions } = t.bomb;

/** The last thing that the player did, or brought about. */
export type LastEvent = Exclude<BombEvent['is'], 'second'>;

/** The one thing that the player most needs to hear now. `advice` is a lesson or the level's tip. */
export function captionFor(
  scene: BombScene,
  view: BombView,
  lastEvent?: LastEvent,
  advice?: string | null,
): string {
  if (lastEvent === 'sparked') return captions.sparked({ left: scene.strikes - view.strikes });
  if (lastEvent === 'cut') return captions.cut({ left: view.cuts.filter((cut) => cut === null).length });
  if (lastEvent) return captions[lastEvent];
  return advice ?? (scene.variety === 'liar' ? captions.liar : captions.usual);
}
