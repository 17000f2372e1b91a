import type { Point } from './types';

/** How much of the recent past counts towards a fling. */
const FLING_WINDOW_MS = 100;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1);
  const share = clamp(along, 0, 1);
  // Math.hypot is several times slower, and this is the eraser's inner loop.
  return Math.sqrt((from.x + x * share - point.x) ** 2 + (from.y + y * share - point.y) ** 2);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function angleAround(centre: Point, point: Point): number {
  return Math.atan2(point.y - centre.y, point.x - centre.x);
}

/** The shortest turn from one angle to another, in radians. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** Measures how fast a value has been changing. */
export class Speedometer {
  #samples: { time: number; value: number }[] = [];

  add(time: number, value: number): void {
    this.#samples = this.#recent(time);
    this.#samples.push({ time, value });
  }

  /** The change per millisecond just before `time`. */
  read(time: number): number {
    const samples = this.#recent(time);
    const [first, last] = [samples[0], samples.at(-1)];
    return first && last && last.time > first.time ? (last.value - first.value) / (time - first.time) : 0;
  }

  #recent(time: number) {
    return this.#samples.filter((sample) => time - sample.time <= FLING_WINDOW_MS);
  }
}

/** Where something flung at `speed` is after `elapsed` ms. The steps add up alike at any frame rate. */
export function coast(speed: number, elapsed: number, decayMs = 325): { moved: number; speed: number } {
  const kept = Math.exp(-elapsed / decayMs);
  return { moved: speed * decayMs * (1 - kept), speed: speed * kept };
}
