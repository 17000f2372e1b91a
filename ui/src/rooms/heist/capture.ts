import type { HeistCapture, HeistCell, HeistView } from '~/bindings';
import { t } from '~/messages';
import { kindOf, placeOf } from './watchers';

const { caught: titles, advice: texts } = t.heist;

/** The kinds of watcher that can catch a thief. */
const CAPTORS = ['guard', 'camera', 'laser', 'dog', 'alarm'] as const;

export const captorOf = ({ by }: HeistCapture) => CAPTORS.find((kind) => kind === by.kind) ?? 'guard';

/** Whether it was the getaway's clock that ended the heist. */
export const isLate = ({ caught, getaway }: HeistView) =>
  caught?.by.kind === 'alarm' && getaway?.ticksLeft === 0;

/** Where the watcher who saw the thief is. */
export function witnessOf({ caught, watch }: HeistView): HeistCell | undefined {
  return caught && kindOf(caught.by.kind).light ? placeOf(watch, caught.by) : undefined;
}

/** Where the thief who was caught is, who may be the one that waits. */
export function victimOf({ caught, pair, thief }: HeistView): HeistCell {
  return (caught?.waiting && pair?.waiting) || thief;
}

/** Who caught the thief, and what to do about it. */
export function describeCapture(view: HeistView): { title: string; text: string } {
  const { caught, advice = 'wait' } = view;
  if (isLate(view)) return { title: titles.alarm, text: texts.getaway };
  const captor = caught ? captorOf(caught) : 'guard';
  if (caught?.waiting)
    return { title: titles.waiting, text: texts.waiting[captor === 'dog' ? 'dog' : 'seen'] };
  if (captor === 'dog') return { title: titles.dog, text: texts['shake-off'] };
  if (captor === 'alarm') return { title: titles.alarm, text: texts.prepare.alarm };

  const how = caught?.bumped ? 'bumped' : captor;
  const title = titles[how];
  switch (advice) {
    case 'go-round':
      return { title, text: texts[advice][how] };
    case 'wait':
    case 'switch':
    case 'prepare':
      return { title, text: texts[advice][captor] };
    default:
      return { title, text: texts[advice] };
  }
}
