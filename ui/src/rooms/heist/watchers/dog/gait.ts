import type { HeistDogView } from '~/bindings';
import type { Pose } from '../../art/Dog.svelte';
import type { Plan } from '../../plan';

/** How a dog is drawn. The rules give it no facing, so it faces the way that it last ran. */
export interface Gait {
  pose: Pose;
  facesLeft: boolean;
  /** 1 as it runs down the screen, and -1 as it runs up. */
  slope: number;
}

export const AT_FIRST: Gait = { pose: 'asleep', facesLeft: false, slope: 0 };

export function gaitAfter(gait: Gait, plan: Plan, before: HeistDogView, now: HeistDogView): Gait {
  const [from, to] = [plan.squareOf(before.at), plan.squareOf(now.at)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const facesLeft = across === 0 ? gait.facesLeft : across < 0;
  const still = (pose: Pose): Gait => ({ pose, facesLeft, slope: 0 });

  if (!now.isAwake) return still(before.isAwake ? 'giving-up' : 'asleep');
  if (across !== 0 || down !== 0)
    return { pose: 'running', facesLeft, slope: across === 0 ? Math.sign(down) : 0 };
  if (!before.isAwake) return still('waking');
  const hasRested = before.isResting && !now.isResting;
  return hasRested || gait.pose === 'asleep' ? still('panting') : gait;
}
