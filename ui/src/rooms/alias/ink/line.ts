import type { AliasStroke } from '~/bindings';
import { distance } from '~/gestures';
import { outlineOf, pack, simplify, type Sample } from './outline';
import { pathOf } from './shape';

/** A long line is cut into lengths, so that a move costs the same however long the line has grown. */
const SAMPLES_A_LENGTH = 160;
const SHARED_SAMPLES = 6;
/** How far simplifying may move an edge, in units at a zoom of 1: a third of a pixel in the exported PNG. */
const TOLERANCE = 0.23;

/** A line that is still being drawn. */
export class Line {
  readonly colour: string;
  readonly #size: number;
  readonly #tolerance: number;
  readonly #finished: { stroke: AliasStroke; path: Path2D }[] = [];
  #samples: Sample[] = [];

  constructor(colour: string, size: number, zoom: number) {
    this.colour = colour;
    this.#size = size;
    this.#tolerance = TOLERANCE / zoom;
  }

  add(sample: Sample): void {
    const last = this.#samples.at(-1);
    if (last && distance(last, sample) < this.#tolerance) return;
    if (this.#samples.length === SAMPLES_A_LENGTH) {
      this.#finished.push({ stroke: this.#stroke(), path: pathOf(this.#outline()) });
      this.#samples = this.#samples.slice(-SHARED_SAMPLES);
    }
    this.#samples.push(sample);
  }

  paths(): Path2D[] {
    return [...this.#finished.map(({ path }) => path), pathOf(this.#outline())];
  }

  /** The line as it is stored. */
  strokes(): AliasStroke[] {
    return [...this.#finished.map(({ stroke }) => stroke), this.#stroke()];
  }

  #outline() {
    return outlineOf(this.#samples, this.#size, this.#tolerance / 2);
  }

  #stroke(): AliasStroke {
    return { colour: this.colour, outline: pack(simplify(this.#outline(), this.#tolerance)) };
  }
}
