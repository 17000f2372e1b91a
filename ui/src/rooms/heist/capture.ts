import type { HeistCell, HeistView } from '~/bindings';
import { t } from '~/messages';
import { kindOf, placeOf } from './watchers';

const { caught: titles, advice: texts } = t.heist;

/** Where the watcher who saw the thief is. */
export function witnessOf({ caught, watch }: HeistView): HeistCell | undefined {
  return caught && kindOf(caught.by.kind).hasEyes ? placeOf(watch, caught.by) : undefined;
}

/** Who caught the thief, and what to do about it. */
export function describeCapture({ caught, advice }: HeistView): { title: string; text: string } {
  const kind = caught?.by.kind ?? 'guard';
  const how = caught?.bumped ? 'bumped' : kind;
  const text =
    advice === 'go-round'
      ? texts[advice][how]
      : advice && advice !== 'wait'
        ? texts[advice]
        : texts.wait[kind];
  return { title: titles[how], text };
}
