import type { SafeScene, SafeSpellKind, SafeView } from '~/bindings';
import { t } from '~/messages';
import { captionFor, wheelInHand, type Slip } from '../coach';

const { captions } = t.safePatrol;

/** Within this share of a turn from a clunk, it is time to stop. */
const CLOSE = 0.3;

/** The plain lock's steps, with what the watchman changes about them. */
export function patrolCaption(
  scene: SafeScene,
  view: SafeView,
  kind: SafeSpellKind | undefined,
  tip: string | null,
  slip?: Slip,
): string {
  const plain = captionFor(scene, view, tip, slip);
  const [inHand, { set, watch }] = [wheelInHand(view), view];
  if (!watch || view.travel === 0 || inHand < set || set === scene.wheels || view.pullsLeft === 0)
    return plain;
  const isCovered = watch.silentSpeed === null;
  if (inHand > set) {
    if (isCovered) return captions.spin({ wheel: set + 1 });
    return (watch.toClunk ?? Infinity) < CLOSE * scene.turn ? captions.wait : captions.slack;
  }
  if (slip?.event.is === 'overshot') return plain;
  return isCovered ? captions.deaf : kind === 'near' ? captions.near : plain;
}
