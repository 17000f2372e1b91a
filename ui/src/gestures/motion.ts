import type { Point } from './types';

/** How much of the recent past counts towards a fling. */
const FLING_WINDOW_MS = 100;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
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
