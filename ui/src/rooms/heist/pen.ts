import type { HeistCell } from '~/bindings';
import { distance, type Point } from '~/gestures';
import { isSame } from './plan';
import type { Viewport } from './viewport.svelte';

const PUSH_MS = 16;
/** A finger that has moved no further than this, in pixels, has only trembled. */
const TREMOR = 12;

/** Follows a drawing finger from cell to cell, and scrolls the map when it comes to an edge. */
export class Pen {
  #finger: Point | undefined;
  #cell: HeistCell | undefined;
  #pushing: number | undefined;
  /** Where the finger was when it last moved the map. */
  #pushedFrom: Point | undefined;
  readonly #viewport: Viewport;
  readonly #onEnter: (cell: HeistCell) => void;

  constructor(viewport: Viewport, onEnter: (cell: HeistCell) => void) {
    this.#viewport = viewport;
    this.#onEnter = onEnter;
  }

  /** The cell that the finger is in, while it is down. */
  get cell(): HeistCell | undefined {
    return this.#cell;
  }

  /** Whether the finger rests where it does in order to scroll, even if the map has come to its end. */
  get isScrolling(): boolean {
    const [finger, from] = [this.#finger, this.#pushedFrom];
    if (!finger) return false;
    return this.#viewport.canPush(finger) || (from !== undefined && distance(finger, from) <= TREMOR);
  }

  /** Given a `finger`, it scrolls without waiting for the first move. */
  down(cell: HeistCell, finger?: Point): void {
    this.lift();
    this.#finger = finger;
    this.#cell = cell;
    if (!this.#viewport.isClose) return;
    this.#pushing = window.setInterval(() => {
      if (!this.#finger || !this.#viewport.canPush(this.#finger)) return;
      this.#pushedFrom = this.#finger;
      this.#viewport.push(this.#finger, PUSH_MS);
      this.move(this.#finger);
    }, PUSH_MS);
  }

  move(finger: Point): void {
    if (!this.#cell) return;
    this.#finger = finger;
    const cell = this.#viewport.cellAt(finger, this.#cell);
    if (!isSame(this.#cell, cell)) this.#onEnter((this.#cell = cell));
  }

  /** Counts the cell that the finger is only just in, as it would be lost on lifting. */
  settle(finger: Point): void {
    const cell = this.#viewport.cellAt(finger);
    if (this.#cell && !isSame(this.#cell, cell)) this.#onEnter((this.#cell = cell));
  }

  lift(): void {
    clearInterval(this.#pushing);
    this.#finger = this.#cell = this.#pushedFrom = undefined;
  }
}
