import type { DraftStage } from '~/bindings';

/** A draft's stage, as its snapshot shows it. */
export function photoOf({ level: { game, variety }, place, holds, gives }: DraftStage) {
  return { game, variety, place, goods: gives?.thing === 'note' ? gives.thing : holds };
}
