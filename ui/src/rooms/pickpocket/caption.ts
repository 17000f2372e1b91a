import type { LevelInfo, PickpocketPocket, PickpocketView } from '~/bindings';
import { localise, t } from '~/messages';
import type { Mistake } from './sounds';

const { captions } = t.pickpocket;

/** The one thing that the player most needs to hear now. */
export function captionFor(
  view: PickpocketView,
  pocket: PickpocketPocket,
  about: LevelInfo,
  mistake?: Mistake,
): string {
  if (view.phase === 'choosing') return captions.choose({ item: pocket.item, value: pocket.value });
  if (view.gaze !== 'ahead') return captions.freeze;
  if (view.suspicion >= 50) return captions.rest;
  if (mistake) return captions[mistake];
  if (about.number === 1 && view.phase === 'ready') return captions.first;
  return (view.taken === 0 && about.tip && localise(about.tip)) || captions.draw({ item: pocket.item });
}
