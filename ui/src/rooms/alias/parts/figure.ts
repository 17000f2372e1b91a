import type { AliasLayer, AliasLook } from '~/bindings';
import { SIDE } from '~/kit/portrait';
import { drawFigure } from '~/shared/figure';

export function figureLayer(look: AliasLook): AliasLayer {
  const place = { x: SIDE / 2, y: SIDE / 2, width: SIDE, height: SIDE, angle: 0, flipped: false };
  return { source: { type: 'figure', look }, place, svg: drawFigure(look) };
}
