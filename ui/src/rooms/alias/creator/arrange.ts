import type { AliasLayer } from '~/bindings';
import { angleAround, distance, turnBetween, type GestureHandlers, type Point } from '~/gestures';
import { cue } from '~/sound';
import { sounds } from '../sounds';
import { isFigure, type Draft } from './draft.svelte';
import { changed, frameOf, knobOf, type Change } from './place';
import type { View } from './view.svelte';

/** How near a finger must come to a piece's paint, and to the knob, in pixels. */
const [REACH, KNOB_REACH] = [10, 26];
const DEGREES = 180 / Math.PI;

/** The gestures that move, size and turn gear. `imageOf` gives the element that shows a layer. */
export function arrange(
  draft: Draft,
  view: View,
  imageOf: (index: number) => HTMLImageElement | undefined,
): GestureHandlers {
  let held: 'piece' | 'knob' | undefined;
  let chosenBefore: number | undefined;
  const change = (by: Change) => draft.move((place) => changed(place, by));
  const inUnits = ({ x, y }: Point) => ({ x: x / view.scale, y: y / view.scale });

  /** Goes by paint, since a hat's box covers half the face. The piece in hand can be held by its box too. */
  function pieceAt(at: Point): number | undefined {
    const point = view.toUnits(at);
    const index = draft.layers.findLastIndex(
      (layer, index) => !isFigure(layer) && hasPaintNear(layer, imageOf(index), point, REACH / view.scale),
    );
    if (index >= 0) return index;
    return draft.piece && isInBox(draft.piece, point) ? draft.chosen : undefined;
  }

  function isOnKnob(at: Point): boolean {
    return draft.piece !== undefined && distance(at, view.toPixels(knobOf(draft.piece.place))) < KNOB_REACH;
  }

  function letGo() {
    if (held) cue(sounds.drop);
    held = undefined;
    draft.commit();
  }

  return {
    press: () => (chosenBefore = draft.chosen),
    tap(at) {
      if (!isOnKnob(at)) draft.chosen = pieceAt(at);
      if (draft.piece) cue(sounds.grab);
    },
    dragStart(at) {
      if (isOnKnob(at)) held = 'knob';
      else if ((draft.chosen = pieceAt(at)) !== undefined) held = 'piece';
      if (held) cue(sounds.grab);
    },
    drag(at, delta) {
      if (held === 'piece') change({ pan: inUnits(delta) });
      if (held !== 'knob' || !draft.piece) return;
      const [centre, from] = [view.toPixels(draft.piece.place), { x: at.x - delta.x, y: at.y - delta.y }];
      change({
        scale: Math.max(distance(centre, at), 1) / Math.max(distance(centre, from), 1),
        turn: turnBetween(angleAround(centre, from), angleAround(centre, at)) * DEGREES,
      });
    },
    release: letGo,
    cancel() {
      held = undefined;
      draft.dropPreview();
      draft.chosen = chosenBefore;
    },
    pinchStart(centre) {
      draft.chosen ??= pieceAt(centre);
      if (draft.piece) held = 'piece';
    },
    pinch: ({ pan, scale, twist }) => change({ pan: inUnits(pan), scale, turn: twist * DEGREES }),
    pinchEnd: letGo,
  };
}

function isInBox({ place }: AliasLayer, point: Point): boolean {
  const { x, y } = frameOf(place).inverse().transformPoint(point);
  return Math.abs(x) <= place.width / 2 && Math.abs(y) <= place.height / 2;
}

function hasPaintNear({ place }: AliasLayer, image: HTMLImageElement | undefined, at: Point, reach: number) {
  const PROBE = 16;
  const probe = Object.assign(document.createElement('canvas'), { width: PROBE, height: PROBE });
  const pen = probe.getContext('2d', { willReadFrequently: true });
  if (!pen || !image?.complete) return false;
  const around = new DOMMatrix().scale(PROBE / (2 * reach)).translate(reach - at.x, reach - at.y);
  pen.setTransform(around.multiply(frameOf(place)).scale(place.flipped ? -1 : 1, 1));
  pen.drawImage(image, -place.width / 2, -place.height / 2, place.width, place.height);
  return pen.getImageData(0, 0, PROBE, PROBE).data.some((value, index) => index % 4 === 3 && value > 32);
}
