import type { BombScene } from '~/bindings';
import { clamp, type Point } from '~/gestures';

type BoardPoint = [number, number];

/** In pixels: the least that a finger can hit, and the most that looks right. */
const TAG = { least: 44, most: 72 };
/** A board this much wider than high has its wires run from left to right. */
const SIDEWAYS_RATIO = 1.5;

/**
 * Stretches the rules' board over a box of any shape, between a row of tags and a row of terminals.
 * Stretching keeps every crossing, so a swipe cuts what it is seen to cross.
 */
export class Layout {
  readonly isSideways: boolean;
  /** From one wire to the next. */
  readonly pitch: number;
  readonly thickness: number;
  readonly tagSize: number;
  readonly terminalSize: number;
  /** Tags too close to be hit hang in two rows. */
  readonly #tagRows: number;
  readonly #head: number;
  readonly #scale: { across: number; along: number };
  readonly #length: number;

  constructor(width: number, height: number, { size, wires }: BombScene, mayTurn = true) {
    this.isSideways = mayTurn && width > SIDEWAYS_RATIO * height;
    const [breadth, length] = this.isSideways ? [height, width] : [width, height];
    this.pitch = breadth / wires.length;
    this.tagSize = clamp(Math.min(this.pitch * 0.8, length / 9), TAG.least, TAG.most);
    this.terminalSize = Math.min(this.tagSize * 0.86, this.pitch * 0.88);
    this.#tagRows = this.pitch < TAG.least ? 2 : 1;
    this.#head = this.tagSize * (this.#tagRows + 0.3);
    this.#length = length - this.#head - this.terminalSize * 1.2;
    this.#scale = { across: breadth / size[0], along: this.#length / size[1] };
    this.thickness = clamp(Math.sqrt((this.pitch * this.#length) / 125), 8, 24);
  }

  toScreen([x, y]: BoardPoint): Point {
    return this.#turned(x * this.#scale.across, this.#head + y * this.#scale.along);
  }

  toBoard(point: Point): BoardPoint {
    const { x, y } = this.#turned(point.x, point.y);
    return [Math.round(x / this.#scale.across), Math.round((y - this.#head) / this.#scale.along)];
  }

  /** A wire's whole course: from the edge, under its tag, to the middle of its terminal. */
  course(points: BoardPoint[]): Point[] {
    const socket = this.#turned((points[0]?.[0] ?? 0) * this.#scale.across, 0);
    return [socket, ...points.map((point) => this.toScreen(point)), this.terminal(points)];
  }

  /** The middle of the tag on the wire that is `rank`th along the edge. */
  tag(points: BoardPoint[], rank: number): Point {
    const along = this.tagSize * (0.72 + (rank % this.#tagRows));
    return this.#turned((points[0]?.[0] ?? 0) * this.#scale.across, along);
  }

  terminal(points: BoardPoint[]): Point {
    const along = this.#head + this.#length + this.terminalSize * 0.58;
    return this.#turned((points.at(-1)?.[0] ?? 0) * this.#scale.across, along);
  }

  isOnTerminals(point: Point): boolean {
    return this.#turned(point.x, point.y).y > this.#head + this.#length;
  }

  #turned(across: number, along: number): Point {
    return this.isSideways ? { x: along, y: across } : { x: across, y: along };
  }
}
