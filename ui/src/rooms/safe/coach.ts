import type { SafeEvent, SafeScene, SafeView } from '~/bindings';
import { t } from '~/messages';

const { captions } = t.safe;

/** Something that went wrong, and how things stood just after. */
export interface Slip {
  event: SafeEvent & { is: 'overshot' | 'tock' | 'rattle' };
  view: SafeView;
}

/** For how many turns of the dial a caption stays. */
const LINGERS = { opening: 0.12, overshot: 0.45, tock: 0.12, rattle: 0.15 };

/** The slip that is worth a caption once `event` has happened. */
export function slipAfter(event: SafeEvent, view: SafeView, last?: Slip): Slip | undefined {
  if (event.is === 'overshot') return { event, view };
  if (event.is === 'tock' || event.is === 'rattle')
    return last && mustTurnBack(last, view) ? last : { event, view };
  return event.is === 'picked-up' || (event.is === 'click' && event.due) ? undefined : last;
}

/** The one thing that the player most needs to hear now. */
export function captionFor(scene: SafeScene, view: SafeView, tip: string | null, slip?: Slip): string {
  if (view.pullsLeft === 0) return captions.jammed;
  if (view.set === scene.wheels) return captions.ready;
  if (scene.aid === 'graph' && isDrawn(view)) return pinchCaption(scene, view, slip);
  if (slip && isFresh(slip, scene, view)) return slipCaption(slip, view);
  if (view.travel < LINGERS.opening * scene.turn) {
    if (tip) return tip;
    if (view.advice) return captions.first;
  }
  return scene.aid === 'graph' ? drawingCaption(view) : wheelCaption(scene, view);
}

/** What is said when the steps are not dictated: only what has gone wrong for good, and the level's tip. */
export function uncoachedCaption(scene: SafeScene, view: SafeView, tip: string | null, slip?: Slip): string {
  if (view.pullsLeft === 0) return captions.jammed;
  if (slip?.event.is === 'rattle' && isFresh(slip, scene, view)) return slipCaption(slip, view);
  return tip ?? captions.offer;
}

/** The way to turn by the rules' advice: 1 for clockwise, -1 for the other, and 0 if there is none. */
export function wayOf({ advice }: SafeView): number {
  return advice ? (advice.clockwise ? 1 : -1) : 0;
}

/** The wheel that was picked up last, from 0. It is one past the last wheel while none turns. */
export function wheelInHand(view: SafeView): number {
  return view.wheels.length - view.turning;
}

/** Going on would disturb a wheel that is set, so this slip stays until it is heeded. */
function mustTurnBack({ event, view: then }: Slip, view: SafeView): boolean {
  return event.is === 'overshot' && event.wheel > 0 && view.clockwise === then.clockwise;
}

function isFresh(slip: Slip, scene: SafeScene, view: SafeView): boolean {
  const { event, view: then } = slip;
  if (event.is === 'overshot' && event.wheel > 0) return mustTurnBack(slip, view);
  return view.travel - then.travel < LINGERS[event.is] * scene.turn;
}

function slipCaption({ event }: Slip, view: SafeView): string {
  if (event.is === 'overshot')
    return event.wheel === 0 ? captions.goRound : captions.comeBack({ wheel: event.wheel + 1 });
  return event.is === 'tock' ? captions.falseGate : captions.rattled({ pulls: view.pullsLeft });
}

export function wheelCaption(scene: SafeScene, view: SafeView): string {
  const { advice, set } = view;
  const [inHand, due] = [wheelInHand(view), set + 1];
  if (inHand < set) return captions.set({ wheel: set });
  if (!advice) return inHand === set ? captions.listen({ wheel: due }) : captions.lamp({ wheel: due });
  if (advice.clockwise !== view.clockwise) return captions.otherWay({ clockwise: advice.clockwise });
  if (inHand > set)
    return advice.reach > scene.turn ? captions.catchMore({ wheel: due }) : captions.catch({ wheel: due });
  return view.loudness > 0 ? captions.near : captions.watch({ wheel: due });
}

function isDrawn(view: SafeView): boolean {
  return view.graph.every((row) => !row.includes(null));
}

function drawingCaption(view: SafeView): string {
  if (view.turning === 0) return captions.drawSoon;
  const lastBlank = view.graph.findLastIndex((row) => row.includes(null));
  return view.turning > lastBlank + 1 ? captions.drawBack : captions.draw;
}

/** It reads alike before a pinch and on it, so that where to stop is still for the player to see. */
function pinchCaption(scene: SafeScene, view: SafeView, slip?: Slip): string {
  const [inHand, off] = [wheelInHand(view), view.astray];
  if (off?.isPast && inHand >= off.wheel) return captions.pastPinch({ wheel: off.wheel + 1 });
  if (off && inHand > off.wheel) return captions.marker({ wheel: off.wheel + 1 });
  if (slip && isFresh(slip, scene, view)) return slipCaption(slip, view);
  return inHand + 1 < scene.wheels
    ? captions.newPinch({ wheel: inHand + 1, below: inHand + 2 })
    : captions.lastPinch({ wheel: scene.wheels });
}
