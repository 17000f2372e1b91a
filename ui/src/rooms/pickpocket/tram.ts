import type { PickpocketView } from '~/bindings';

/** From here on, the clock turns red and ticks aloud. */
export const LAST_CALL_SECONDS = 10;

export function secondsLeft(view: PickpocketView): number {
  return Math.ceil(view.millisLeft / 1000);
}
