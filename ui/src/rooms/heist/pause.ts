import type { HeistEvent, HeistView } from '~/bindings';
import { isSame } from './plan';

/** Why time stands still until the next move. All but `asked` have a caption. */
export type Pause = 'asked' | 'heard' | 'swapped' | 'left' | 'dog' | 'post' | 'countdown';

/** The ticks that his route and his throw will take, if nothing holds him up. */
export const ticksOfWork = ({ route, throwing }: HeistView) => route.length + (throwing ? 1 : 0);

/** Whether a shut shutter keeps him from going on. */
export const isBarred = ({ route, watch }: HeistView) =>
  watch.shutters.some(({ at, isShut }) => isShut && isSame(route[0], at));

export const isCountingDown = ({ watch, getaway }: HeistView) =>
  getaway?.isRunning || watch.alarms.some(({ isRinging, ticksLeft }) => isRinging && ticksLeft !== null);

const isBusy = (view: HeistView) => view.throwing !== null || (view.route.length > 0 && !isBarred(view));

/** Time stops wherever the next move is urgent, so that a heist tests the plan and not the reflexes. */
export function pauseAfter(events: HeistEvent[], before: HeistView, now: HeistView): Pause | undefined {
  if (isBusy(now)) return;
  let hasNews = isBusy(before);
  for (const event of events) {
    if (event.is === 'swapped' || event.is === 'left') return event.is;
    if (event.is === 'noise' && event.guard !== null) return 'heard';
    hasNews ||= event.is === 'noise' || event.is === 'dog';
  }
  if (!hasNews) return;
  if (now.watch.dogs.some(({ isAwake }) => isAwake)) return 'dog';
  if (now.pair?.canSwap && !isBarred(now)) return 'post';
  return isCountingDown(now) ? 'countdown' : undefined;
}
