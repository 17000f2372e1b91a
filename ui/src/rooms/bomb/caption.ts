import type { BombEvent, BombScene, BombView } from '~/bindings';
import { t } from '~/messages';

const { captions } = t.bomb;

/** The last thing that the player did, or brought about. */
export type Deed = Exclude<BombEvent['is'], 'second'>;

/** The one thing that the player most needs to hear now. `advice` is a lesson or the level's tip. */
export function captionFor(scene: BombScene, view: BombView, deed?: Deed, advice?: string | null): string {
  if (deed === 'sparked') return captions.sparked(scene.strikes - view.strikes);
  if (deed === 'cut') return captions.cut(view.cuts.filter((cut) => cut === null).length);
  return deed ? captions[deed] : (advice ?? captions.usual);
}
