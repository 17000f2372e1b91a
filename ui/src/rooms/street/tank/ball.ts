import type { Point } from '~/gestures';
import { arrowsOf } from '../heat';
import { tintOf, type Topic } from '../topic';
import { piecesOf } from './lettering';
import { paint, type Print } from './sprite';

const BLEND_MS = 500;

export interface Place extends Point {
  radius: number;
}

interface Sprite {
  picture: ImageBitmap;
  radius: number;
}

/** One ball on the page: where it is between two frames of the rules, and its picture. */
export class Ball {
  /** Where it was last drawn. */
  readonly place: Place;
  topic: Topic | undefined;
  /** Whether the sprite is out of date. */
  isStale = false;
  paintedAt = 0;
  #from: Place;
  #to: Place;
  /** The radius that it is growing to, and is painted at. */
  #goal = 0;
  #looks = '';
  #pieces: string[] | undefined;
  #sprite: Sprite | undefined;
  /** The last picture, which shows through while the new one fades in. */
  #former: Sprite | undefined;

  constructor(place: Place) {
    this.place = { ...place };
    this.#from = this.#to = place;
  }

  get isPainted(): boolean {
    return this.#sprite !== undefined;
  }

  describe(topic: Topic, { density, textScale }: Print): void {
    const { edition, title, origin, heat } = topic;
    const looks = [edition, title, tintOf(origin, heat), arrowsOf(heat), density, textScale].join();
    if (title !== this.topic?.title) this.#pieces = undefined;
    this.isStale ||= looks !== this.#looks;
    [this.topic, this.#looks] = [topic, looks];
  }

  headFor(place: Place, goal: number): void {
    [this.#from, this.#to] = [{ ...this.place }, place];
    if (goal !== this.#goal) [this.#goal, this.isStale] = [goal, this.topic !== undefined];
  }

  /** Goes `share` of the way to where it is heading. */
  advance(share: number): void {
    const { place } = this;
    place.x = this.#from.x + (this.#to.x - this.#from.x) * share;
    place.y = this.#from.y + (this.#to.y - this.#from.y) * share;
    place.radius = this.#from.radius + (this.#to.radius - this.#from.radius) * share;
  }

  /** With `now`, the new picture fades in from then. */
  repaint(print: Print, now = -Infinity): void {
    if (!this.topic) return;
    this.#former?.picture.close();
    const picture = paint(this.topic, (this.#pieces ??= piecesOf(this.topic.title)), this.#goal, print);
    [this.#former, this.#sprite] = [this.#sprite, { picture, radius: this.#goal }];
    [this.paintedAt, this.isStale] = [now, false];
  }

  /** Returns whether its picture is still changing. */
  draw(pen: CanvasRenderingContext2D, density: number, now: number, opacity: number): boolean {
    const blend = this.#former ? Math.min((now - this.paintedAt) / BLEND_MS, 1) : 1;
    if (this.#former && blend < 1) this.#stamp(pen, this.#former, density, opacity);
    if (this.#sprite) this.#stamp(pen, this.#sprite, density, opacity * blend);
    return blend < 1;
  }

  #stamp(pen: CanvasRenderingContext2D, { picture, radius }: Sprite, density: number, opacity: number): void {
    const side = (picture.width * this.place.radius) / radius;
    pen.globalAlpha = opacity;
    // On whole pixels, a ball of its full size is copied without blur.
    const [x, y] = [Math.round(this.place.x * density), Math.round(this.place.y * density)];
    pen.drawImage(picture, x - side / 2, y - side / 2, side, side);
  }
}
