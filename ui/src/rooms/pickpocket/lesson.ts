// The first level of each variety: one caption and one gesture at a time, chosen by how things stand.

import type { LevelInfo, PickpocketPocket, PickpocketView } from '~/bindings';
import { distance, type Point } from '~/gestures';
import { t } from '~/messages';
import { UNIT, drawn, pathTo, split } from './art/ways';
import type { Things } from './input.svelte';

export interface Lesson {
  caption: string;
  /** What the ghost finger does, in drawn units. One point is a tap. */
  gesture?: Point[];
}

/** The ghost finger keeps this far from what it moves, to show that it may. */
const ASIDE = { x: 240, y: 90 };
/** The tilt at which it is time to change hands. */
const NEARLY_FELT = 72;
const STROKE = 300;

const { captions, lessons } = t.pickpocket;
const beside = (line: Point[]) => line.map(({ x, y }) => ({ x: x + ASIDE.x, y: y + ASIDE.y }));

export function lessonFor(
  about: LevelInfo,
  view: PickpocketView,
  pocket: PickpocketPocket,
  things: Things,
): Lesson | undefined {
  if (!about.isLesson) return undefined;
  if (pocket.forks) return forksLesson(view, pocket);
  if (pocket.swap) return swapLesson(view, pocket, things);
  if (view.phase !== 'ready') return undefined;
  return {
    caption: captions.first({ item: pocket.item }),
    gesture: beside(pocket.spine.map(drawn).reverse()),
  };
}

function forksLesson({ street, item, phase }: PickpocketView, { forks }: PickpocketPocket): Lesson {
  if (street?.swapped) return { caption: lessons.dash };
  const open = forks?.folds.find(({ startsOpen }) => startsOpen);
  if (!open || item[1] < open.ends[0][1]) return { caption: lessons.wait };
  return {
    caption: lessons.tear,
    gesture: phase === 'ready' ? forks?.ways[open.way]?.spine.map(drawn) : undefined,
  };
}

function swapLesson({ balance, phase }: PickpocketView, pocket: PickpocketPocket, things: Things): Lesson {
  const item = drawn([things.item.x, things.item.y]);
  const decoy = drawn([things.decoy.x, things.decoy.y]);
  const tilt = balance?.tilt ?? 0;
  // A job may have put something else in the pocket.
  const held = { item: pocket.item };
  if (!things.holdsDecoy) {
    if (tilt < -NEARLY_FELT) return { caption: lessons.takeDecoy, gesture: [decoy] };
    const [upwards] = split(pathTo(pocket.spine.map(drawn), item).reverse(), STROKE);
    return { caption: lessons.raise(held), gesture: phase === 'ready' ? beside(upwards) : undefined };
  }
  if (decoy.y > item.y && distance(decoy, item) > pocket.width / UNIT) {
    return tilt > NEARLY_FELT
      ? { caption: lessons.finish(held), gesture: [item] }
      : { caption: lessons.lower };
  }
  const isInBay = pocket.swap?.bays.some((bay) => distance(drawn(bay), decoy) < pocket.width / UNIT / 3);
  return isInBay ? { caption: lessons.takeItem(held), gesture: [item] } : { caption: lessons.park };
}
