import type { AliasStroke } from '~/bindings';
import type { Point } from '~/gestures';
import { SIDE } from '~/kit/portrait';
import { around, overlap, shapeOf, type Box } from './shape';

/** How the portrait lies on the board, in CSS pixels. */
export interface Framing {
  width: number;
  height: number;
  origin: Point;
  scale: number;
}

/** A canvas over the board that paints in the portrait's units. */
export class Sheet {
  readonly #pen: CanvasRenderingContext2D;
  #framing: Framing = { width: 0, height: 0, origin: { x: 0, y: 0 }, scale: 1 };
  #shown: AliasStroke[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  /** Wipes the sheet. */
  frame(framing: Framing): void {
    const { canvas } = this.#pen;
    const [width, height] = [
      Math.round(framing.width * devicePixelRatio),
      Math.round(framing.height * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#framing = framing;
    this.#shown = [];
    this.#pen.clearRect(0, 0, width, height);
  }

  /** Repaints only where strokes came or went. */
  show(ink: AliasStroke[]): void {
    const changed: AliasStroke[] = [];
    let kept = 0;
    for (const stroke of this.#shown) {
      if (stroke === ink[kept]) kept++;
      else changed.push(stroke);
    }
    changed.push(...ink.slice(kept));
    this.#shown = ink;
    if (changed.length === 0) return;
    this.#repaint(around(changed.map((stroke) => shapeOf(stroke).box)), (area) => {
      for (const stroke of ink) {
        const { box, path } = shapeOf(stroke);
        if (overlap(box, area)) this.#fill(path, stroke.colour);
      }
    });
  }

  /** Replaces all that the sheet shows. */
  showOnly(paths: Path2D[], colour: string): void {
    this.#repaint({ left: 0, top: 0, right: SIDE, bottom: SIDE }, () => {
      for (const path of paths) this.#fill(path, colour);
    });
  }

  #fill(path: Path2D, colour: string): void {
    this.#pen.fillStyle = colour;
    this.#pen.fill(path);
  }

  /** Clears `box` and lets `paint` at it. The clip runs along whole pixels, or it would leave a seam. */
  #repaint(box: Box, paint: (area: Box) => void): void {
    const pen = this.#pen;
    const { origin } = this.#framing;
    const scale = this.#framing.scale * devicePixelRatio;
    const [x, y] = [origin.x * devicePixelRatio, origin.y * devicePixelRatio];
    const left = Math.floor(x + Math.max(box.left, 0) * scale);
    const top = Math.floor(y + Math.max(box.top, 0) * scale);
    const width = Math.max(Math.ceil(x + Math.min(box.right, SIDE) * scale) - left, 0);
    const height = Math.max(Math.ceil(y + Math.min(box.bottom, SIDE) * scale) - top, 0);
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.clearRect(left, top, width, height);
    pen.setTransform(scale, 0, 0, scale, x, y);
    const pixel = 1 / scale;
    paint({
      left: box.left - pixel,
      top: box.top - pixel,
      right: box.right + pixel,
      bottom: box.bottom + pixel,
    });
    pen.restore();
  }
}
