import { untrack } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import type { HeistCell, HeistTile } from '~/bindings';
import { clamp, type GestureHandlers, type Point } from '~/gestures';
import { CELL, centreOf } from './art/shapes';
import { fitsBetterTurned, Plan } from './plan';

/** Sizes of a square on the screen, in pixels. A large map that would be under `legible` opens close up. */
const SQUARE = { legible: 19, close: 44, largest: 96 };
/** A map with no more squares a side than this opens whole, however small the board is. */
const SMALL_MAP = 13;
/** A finger this near to an edge, in pixels, pushes the map along. */
const EDGE = 36;
const PUSH_PIXELS_A_MS = 0.3;
const ZOOM_A_NOTCH = 1.2;
/** The squares that two framed cells need beyond the distance between them. */
const FRAME_MARGIN = 3;

/** How far past a square's centre, in squares, a finger must go to leave it. Over a half, so that a wobble draws nothing. */
const STICKINESS = 0.68;

const isScreenWide = new MediaQuery('orientation: landscape');

/** Which part of a map the board shows. */
export class Viewport {
  width = $state(0);
  height = $state(0);
  /** Whether the last move was the game's own, which glides, and not a finger's. */
  glides = $state(false);
  /** Undefined until the player zooms. */
  #wantedSquare = $state<number>();
  /** The point of the drawing to put in the middle. */
  #focus = $state.raw<Point>({ x: 0, y: 0 });
  readonly #tiles: () => HeistTile[][];

  constructor(tiles: () => HeistTile[][]) {
    this.#tiles = tiles;
  }

  /** Only the screen turns a map. One that turned as it was resized would swap its rows and columns. */
  readonly #isTurned = $derived.by(() => fitsBetterTurned(untrack(this.#tiles), isScreenWide.current));
  readonly plan = $derived.by(() => new Plan(this.#tiles(), this.#isTurned));

  readonly #whole = $derived.by(() => {
    const { columns, rows } = this.plan;
    return clamp(Math.min(this.width / columns, this.height / rows), 1, SQUARE.largest);
  });

  readonly square = $derived.by(() => {
    const isLarge = Math.max(this.plan.columns, this.plan.rows) > SMALL_MAP;
    const opening = isLarge && this.#whole < SQUARE.legible ? SQUARE.close : this.#whole;
    return clamp(this.#wantedSquare ?? opening, this.#whole, SQUARE.largest);
  });

  readonly scale = $derived(this.square / CELL);
  readonly isClose = $derived(this.square > this.#whole);

  /** Where the map's corner is on the board. */
  readonly corner = $derived.by(() => {
    const { columns, rows } = this.plan;
    const along = (room: number, length: number, focus: number) =>
      length <= room ? (room - length) / 2 : clamp(room / 2 - focus * this.scale, room - length, 0);
    return {
      x: along(this.width, columns * this.square, this.#focus.x),
      y: along(this.height, rows * this.square, this.#focus.y),
    };
  });

  readonly gestures = {
    pinch: ({ centre, pan, scale }) => {
      this.pan(pan);
      this.#zoom(scale, centre);
    },
    wheel: (at, notches) => this.#zoom(ZOOM_A_NOTCH ** -notches, at),
  } satisfies GestureHandlers;

  /** The cell under a finger, which stays `last` until the finger is clearly off it. */
  cellAt({ x, y }: Point, last?: HeistCell): HeistCell {
    const place = { x: (x - this.corner.x) / this.square - 0.5, y: (y - this.corner.y) / this.square - 0.5 };
    if (!last) return this.plan.cellOf(place);
    const from = this.plan.squareOf(last);
    const stuck = (now: number, before: number) => (Math.abs(now - before) < STICKINESS ? before : now);
    return this.plan.cellOf({ x: stuck(place.x, from.x), y: stuck(place.y, from.y) });
  }

  pixelsOf(cell: HeistCell): Point {
    const { x, y } = this.plan.squareOf(cell);
    return { x: this.corner.x + (x + 0.5) * this.square, y: this.corner.y + (y + 0.5) * this.square };
  }

  /** Whether `cell` is on the board, or within two squares of it. */
  readonly shows = (cell: HeistCell): boolean => {
    const [{ x, y }, reach] = [this.pixelsOf(cell), 2 * this.square];
    return x > -reach && y > -reach && x < this.width + reach && y < this.height + reach;
  };

  /** Changes between the whole map and a close look at `cell`. */
  toggleZoom(cell: HeistCell): void {
    this.#wantedSquare = this.isClose ? 0 : Math.max(SQUARE.close, this.#whole * 1.5);
    this.#focus = centreOf(this.plan.squareOf(cell));
  }

  /** Moves no further than it takes to have `cell` well inside the board. */
  reveal(cell: HeistCell): void {
    const { x, y } = this.pixelsOf(cell);
    const by = {
      x: clamp(x, this.width * 0.35, this.width * 0.65) - x,
      y: clamp(y, this.height * 0.35, this.height * 0.65) - y,
    };
    if (!this.isClose || (by.x === 0 && by.y === 0)) return;
    this.pan(by);
    this.glides = Math.hypot(by.x, by.y) < 2 * this.square;
  }

  /** Brings two cells into view, from further off if need be, until the result is called. */
  frame(one: HeistCell, other: HeistCell): () => void {
    const [a, b, before] = [this.plan.squareOf(one), this.plan.squareOf(other), this.#wantedSquare];
    const fitting = (room: number, apart: number) => room / (Math.abs(apart) + FRAME_MARGIN);
    this.#wantedSquare = Math.min(
      this.square,
      fitting(this.width, a.x - b.x),
      fitting(this.height, a.y - b.y),
    );
    this.#focus = centreOf({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    return () => (this.#wantedSquare = before);
  }

  /** Whether a finger is at an edge that has more of the map behind it. */
  canPush(finger: Point): boolean {
    const { x, y } = this.#pushOf(finger);
    return x !== 0 || y !== 0;
  }

  /** Scrolls under a finger that has rested at an edge for `millis`. */
  push(finger: Point, millis: number): void {
    const [{ x, y }, step] = [this.#pushOf(finger), millis * PUSH_PIXELS_A_MS];
    this.pan({ x: x * step, y: y * step });
  }

  pan(by: Point): void {
    this.#moveCorner({ x: this.corner.x + by.x, y: this.corner.y + by.y });
  }

  #pushOf(finger: Point): Point {
    const along = (at: number, room: number, corner: number, squares: number) => {
      if (at < EDGE) return corner < -0.5 ? 1 : 0;
      return at > room - EDGE && corner + squares * this.square > room + 0.5 ? -1 : 0;
    };
    return {
      x: along(finger.x, this.width, this.corner.x, this.plan.columns),
      y: along(finger.y, this.height, this.corner.y, this.plan.rows),
    };
  }

  #zoom(factor: number, around: Point): void {
    const { corner, square } = this;
    this.#wantedSquare = square * factor;
    const grown = this.square / square;
    this.#moveCorner({
      x: around.x + (corner.x - around.x) * grown,
      y: around.y + (corner.y - around.y) * grown,
    });
  }

  #moveCorner({ x, y }: Point): void {
    this.glides = false;
    this.#focus = { x: (this.width / 2 - x) / this.scale, y: (this.height / 2 - y) / this.scale };
  }
}
