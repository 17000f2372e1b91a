import type { LevelInfo } from '~/bindings';
import { localise, t } from '~/messages';
import type { Session } from '~/play/session.svelte';
import { describeCapture } from './capture';
import type { Planner } from './planner.svelte';

const { captions } = t.heist;

/** Drawing never changes the caption, as a longer one would move the map under the finger. */
export function captionFor(
  { scene, view, isReplay, isWaiting }: Session<'heist'>,
  { aim, hint, isFrozen }: Planner,
  about: LevelInfo,
): string {
  if (isReplay) return captions.replay;
  if (view.caught) return describeCapture(view).text;
  if (aim) return captions.aim;
  if (hint?.is === 'go' && hint.cells.length === 0) return captions.hint.now;
  if (hint?.is === 'go') return hint.throw ? captions.hint.throw : captions.hint.go;
  if (hint) return captions.hint[hint.is];
  if (isFrozen && view.watch.guards.some(({ mood }) => mood === 'startled' || mood === 'going'))
    return captions.heard;
  if (isWaiting && view.tick > 0) return captions.rewound;
  if (view.isExitOpen && view.haul > 0) {
    return view.haul < scene.loot.length ? captions.linger : captions.leave;
  }
  return about.tip ? localise(about.tip) : captions.draw;
}
