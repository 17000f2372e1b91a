import { clamp, type Point } from '~/gestures';
import type { Vec3 } from '../model/grid';

/** Zooming stops when a cell is this many pixels wide, which any finger can hit. */
const WIDEST_CELL = 48;

/** Which part of a layer the layer editor shows, and where. Lengths are in pixels unless named as cells. */
export class Sheet {
  width = $state(0);
  height = $state(0);
  #zoom = $state(1);
  #scrolled: Point = $state.raw({ x: 0, y: 0 });

  constructor(private readonly size: () => Vec3) {}

  /** Whether the cells are too small for a finger while the whole layer is in view. */
  get canZoom() {
    return this.layout.fitting < 36;
  }

  get isClosest() {
    return this.layout.cell >= WIDEST_CELL - 0.01;
  }

  readonly layout = $derived.by(() => {
    const [columns, , rows] = this.size();
    // The strips of wall along the top and the left, and the gap between them and the layer.
    const strip = clamp(Math.min(this.width / (columns + 1), this.height / (rows + 1)) * 0.7, 14, 44);
    const margin = strip + 7;
    // The strips are named only where that takes nothing from a finger.
    const label = Math.min(this.width, this.height) > 400 ? 24 : 0;
    const edge = margin + label;
    const [roomX, roomY] = [Math.max(1, this.width - edge - 6), Math.max(1, this.height - edge - 6)];
    const fitting = Math.min(roomX / columns, roomY / rows, 110);
    const cell = clamp(fitting * this.#zoom, fitting, Math.max(fitting, WIDEST_CELL));
    const [width, height] = [Math.min(roomX, cell * columns), Math.min(roomY, cell * rows)];
    const shown = { x: width / cell, y: height / cell };
    return {
      strip,
      margin,
      label,
      fitting,
      cell,
      width,
      height,
      left: (this.width - width + edge) / 2,
      top: (this.height - height + edge) / 2,
      /** How many cells are in view. */
      shown,
      /** How many cells are out of view to the left and above. */
      skipped: {
        x: clamp(this.#scrolled.x, 0, columns - shown.x),
        y: clamp(this.#scrolled.y, 0, rows - shown.y),
      },
    };
  });

  contains({ x, y }: Point) {
    const { left, top, width, height } = this.layout;
    return x >= left && y >= top && x < left + width && y < top + height;
  }

  /** The place of a pixel in cells, with fractions. */
  cellsAt({ x, y }: Point): Point {
    const { left, top, cell, skipped } = this.layout;
    return { x: (x - left) / cell + skipped.x, y: (y - top) / cell + skipped.y };
  }

  middleOf([x, , z]: Vec3): Point {
    const { left, top, cell, skipped } = this.layout;
    return { x: left + (x + 0.5 - skipped.x) * cell, y: top + (z + 0.5 - skipped.y) * cell };
  }

  slide(by: Point) {
    const { cell, skipped } = this.layout;
    this.#scrolled = { x: skipped.x - by.x / cell, y: skipped.y - by.y / cell };
  }

  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.cellsAt(about);
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(1, WIDEST_CELL / this.layout.fitting));
    const { left, top, cell } = this.layout;
    this.#scrolled = { x: before.x - (about.x - left) / cell, y: before.y - (about.y - top) / cell };
  }

  reveal([x, , z]: Vec3) {
    const { shown, skipped } = this.layout;
    this.#scrolled = { x: clamp(skipped.x, x + 1 - shown.x, x), y: clamp(skipped.y, z + 1 - shown.y, z) };
  }
}
