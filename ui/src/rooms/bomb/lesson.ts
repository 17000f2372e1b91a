import type { BombScene } from '~/bindings';
import { distance, type Point } from '~/gestures';
import { beside, type Bead } from './curve';

/**
 * What the ghost finger does in the first level, whose every clue ends with the next wire to cut.
 * It swipes that wire where it lies clear, or traces it if the clue gives only its terminal.
 */
export function ghostPath(scene: BombScene, clue: number, curves: Bead[][], reach: number): Point[] {
  const name = scene.clues[clue]?.wires.at(-1);
  const curve = curves[scene.namedWires[clue]?.at(-1) ?? -1];
  if (!name || !curve) return [];
  if ('terminal' in name) return curve.slice(Math.floor(curve.length / 6)).reverse();

  const others = curves.filter((other) => other !== curve).flat();
  const middle = curve.slice(Math.floor(curve.length * 0.3), Math.floor(curve.length * 0.7));
  const rooms = middle.map((bead) => Math.min(...others.map((other) => distance(bead, other))));
  const clearest = middle[rooms.indexOf(Math.max(...rooms))];
  return clearest ? [beside(clearest, reach), beside(clearest, -reach)] : [];
}
