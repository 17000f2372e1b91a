import type { HeistCell, HeistView } from '~/bindings';
import { crewOf } from './crew';
import { isSame } from './plan';

/** Notes where each thief has stepped since the screen opened. Call it while a component is being set up. */
export function followThieves(view: () => HeistView): () => HeistCell[][] {
  const walks: { tick: number; at: HeistCell }[][] = [];

  $effect.pre(() => {
    const { tick } = view();
    for (const [index, { at }] of crewOf(view()).entries()) {
      // A rewind or a retry takes the later steps back.
      const walk = (walks[index] ?? []).filter((step) => step.tick < tick);
      walks[index] = at && !isSame(walk.at(-1)?.at, at) ? [...walk, { tick, at }] : walk;
    }
  });

  return () => walks.map((walk) => walk.map(({ at }) => at));
}
