// A pocket of any variety, as the art takes it.

import type { PickpocketPocket, PickpocketScene } from '~/bindings';
import { distance, distanceToSegment, type Point } from '~/gestures';
import { drawn, pathTo, segmentsOf, wayOf, type Way } from './art/ways';

export function varietyOf({ pockets: [first] }: PickpocketScene): string {
  return (first?.forks && 'forks') ?? (first?.swap && 'swap') ?? 'plain';
}

/** All that is open: the pocket itself first, and then its short cuts or bays. */
export function waysOf(pocket: PickpocketPocket): Way[] {
  const { forks, swap } = pocket;
  const bays = swap?.bays.map((bay) => ({ spine: [bay, bay], width: swap.bayWidth }));
  return [pocket, ...(forks?.ways ?? []), ...(bays ?? [])].map(wayOf);
}

const gapTo = (line: Point[], point: Point) =>
  Math.min(...segmentsOf(line).map(([from, to]) => distanceToSegment(point, from, to)));

/** Gives the arm's path from above the mouth to what it holds. In a short cut, that is by the upper end. */
export function armFor(pocket: PickpocketPocket): (held: Point) => Point[] {
  const spine = pocket.spine.map(drawn);
  const lengthOf = (line: Point[]) => segmentsOf(line).reduce((sum, [a, b]) => sum + distance(a, b), 0);
  const reachTo = ([start]: Point[]) => (start ? pathTo(spine, start) : []);
  const cuts = (pocket.forks?.ways ?? []).map((way) => {
    const [forth, back] = [way.spine.map(drawn), way.spine.map(drawn).reverse()];
    const line = lengthOf(reachTo(forth)) < lengthOf(reachTo(back)) ? forth : back;
    return { line, above: reachTo(line) };
  });
  return (held) => {
    const cut = cuts.find(({ line }) => gapTo(line, held) < gapTo(spine, held));
    return cut ? [...cut.above, ...pathTo(cut.line, held)] : pathTo(spine, held);
  };
}
