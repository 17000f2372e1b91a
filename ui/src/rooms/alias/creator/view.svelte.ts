import { clamp, type Point } from '~/gestures';
import { SIDE } from '~/kit/portrait';

export const MOST_ZOOM = 6;
const MIDDLE = { x: SIDE / 2, y: SIDE / 2 };

/** Which part of the portrait the board shows. */
export class View {
  width = $state(1);
  height = $state(1);
  zoom = $state(1);
  #focus = $state.raw<Point>(MIDDLE);

  /** Pixels a unit. */
  readonly scale = $derived((Math.min(this.width, this.height) / SIDE) * this.zoom);
  /** The portrait's corner on the board. It is centred while it fits, and covers the board once it does not. */
  readonly origin = $derived.by(() => {
    const along = (room: number, focus: number) => {
      const spare = room - SIDE * this.scale;
      return spare >= 0 ? spare / 2 : clamp(room / 2 - focus * this.scale, spare, 0);
    };
    return { x: along(this.width, this.#focus.x), y: along(this.height, this.#focus.y) };
  });

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  resize({ width, height }: DOMRectReadOnly): void {
    [this.width, this.height] = [Math.max(width, 1), Math.max(height, 1)];
  }

  toUnits({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  toPixels({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  lookAt(point: Point): void {
    this.#focus = point;
  }

  pan({ x, y }: Point): void {
    this.lookAt(this.toUnits({ x: this.middle.x - x, y: this.middle.y - y }));
  }

  /** What lies under `at` stays there. */
  zoomBy(factor: number, at = this.middle): void {
    const held = this.toUnits(at);
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const { middle, scale } = this;
    this.lookAt({ x: held.x + (middle.x - at.x) / scale, y: held.y + (middle.y - at.y) / scale });
  }

  reset(): void {
    this.zoom = 1;
    this.lookAt(MIDDLE);
  }
}
