import type { LevelInfo, PickpocketPocket, PickpocketView } from '~/bindings';
import { localise, t } from '~/messages';
import type { Lesson } from './lesson';
import type { Mistake } from './sounds';
import { feelOf } from './swap/feel';

const { captions } = t.pickpocket;

/** The one thing that the player most needs to hear now. */
export function captionFor(
  view: PickpocketView,
  pocket: PickpocketPocket,
  about: LevelInfo,
  mistake?: Mistake,
  lesson?: Lesson,
): string {
  const feel = feelOf(view.balance?.tilt ?? 0);
  if (view.phase === 'choosing') return captions.choose({ item: pocket.item, value: pocket.value });
  if (view.gaze !== 'ahead') return captions.freeze;
  if (feel !== 'level') return captions[feel];
  // In `forks` there is no time to rest, and rest does not undo a tap.
  if (view.suspicion >= 50 && !pocket.forks) return captions.rest;
  if (mistake === 'blocked') return pocket.forks ? captions.shut : captions.bumped;
  if (mistake && mistake !== 'tipped') return captions[mistake];
  return lesson?.caption ?? ((view.taken === 0 && about.tip && localise(about.tip)) || advice(view, pocket));
}

function advice({ phase }: PickpocketView, { item, forks, swap }: PickpocketPocket): string {
  if (swap) return phase === 'ready' && swap.decoys.length > 1 ? captions.decoy : captions.swap;
  return forks && phase === 'ready' ? captions.forks : captions.draw({ item });
}
