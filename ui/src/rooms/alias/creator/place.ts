import type { AliasPlace } from '~/bindings';
import { clamp, type Point } from '~/gestures';
import { SIDE } from '~/kit/portrait';

/** A piece's longer side stays between these, so that it can always be found and held. */
const [SMALLEST, LARGEST] = [32, 3 * SIDE];

export interface Change {
  pan?: Point;
  scale?: number;
  /** In degrees, clockwise. */
  turn?: number;
}

/** A piece's centre never leaves the portrait. */
export function changed(place: AliasPlace, { pan, scale = 1, turn = 0 }: Change): AliasPlace {
  const longer = Math.max(place.width, place.height);
  const factor = clamp(longer * scale, SMALLEST, LARGEST) / longer;
  return {
    x: clamp(place.x + (pan?.x ?? 0), 0, SIDE),
    y: clamp(place.y + (pan?.y ?? 0), 0, SIDE),
    width: place.width * factor,
    height: place.height * factor,
    angle: (place.angle + turn) % 360,
    flipped: place.flipped,
  };
}

/** To a hundredth, which no eye can tell from the exact place and a share code holds in half the room. */
export function rounded({ x, y, width, height, angle, flipped }: AliasPlace): AliasPlace {
  const round = (value: number) => Math.round(value * 100) / 100;
  const side = (length: number) => Math.max(round(length), 0.01);
  return { x: round(x), y: round(y), width: side(width), height: side(height), angle: round(angle), flipped };
}

/** From the layer's own frame, whose origin is its centre, to the portrait's. */
export function frameOf({ x, y, angle }: AliasPlace): DOMMatrix {
  return new DOMMatrix().translate(x, y).rotate(angle);
}

/** Where the knob that sizes and turns a piece is: its lower right corner, drawn in to stay within reach. */
export function knobOf(place: AliasPlace): Point {
  const { x, y } = frameOf(place).transformPoint({ x: place.width / 2, y: place.height / 2 });
  return { x: clamp(x, 30, SIDE - 30), y: clamp(y, 30, SIDE - 30) };
}

export function percent(units: number): string {
  return `${(100 * units) / SIDE}%`;
}

/** The inline style that puts an element at `place` within a positioned square. */
export function styleOf({ x, y, width, height, angle, flipped }: AliasPlace): string {
  const box = `left:${percent(x)};top:${percent(y)};width:${percent(width)};height:${percent(height)}`;
  return `position:absolute;${box};transform:translate(-50%,-50%) rotate(${angle}deg) scaleX(${flipped ? -1 : 1})`;
}
