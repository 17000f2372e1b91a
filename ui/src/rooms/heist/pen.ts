import type { HeistCell } from '~/bindings';
import type { Point } from '~/gestures';
import { isSame } from './plan';
import type { Viewport } from './viewport.svelte';

const PUSH_MS = 16;

/** Follows a drawing finger from cell to cell, and scrolls the map when it comes to an edge. */
export class Pen {
  #finger: Point | undefined;
  #cell: HeistCell | undefined;
  #pushing: number | undefined;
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

  down(cell: HeistCell): void {
    this.lift();
    this.#cell = cell;
    if (!this.#viewport.isClose) return;
    this.#pushing = window.setInterval(() => {
      if (this.#finger && this.#viewport.push(this.#finger, PUSH_MS)) this.move(this.#finger);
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
    this.#finger = this.#cell = undefined;
  }
}
