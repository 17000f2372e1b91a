import type { BombScene, BombView } from '~/bindings';
import { sentences, t } from '~/messages';
import { letter } from './reasons';

const { hints, outOfTime, struckOut } = t.bomb;

/** What the panel says after a loss. It gives away no more than the blast did, or than one line says. */
export function lossFor(scene: BombScene, { blunder }: BombView): { title: string; text: string } {
  const price = scene.variety === 'liar' ? hints.priceAfterLossWithStar : hints.priceAfterLoss;
  const wire = blunder && scene.wires[blunder.wire];
  if (!wire) return { title: outOfTime.title, text: sentences(outOfTime.text, price) };
  const why =
    blunder.line === null || scene.casing
      ? struckOut.notNext(wire)
      : struckOut.forbidden({ ...wire, line: letter(blunder.line) });
  return { title: struckOut.title, text: sentences(why, price) };
}
