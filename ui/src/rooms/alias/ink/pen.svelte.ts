import type { AliasStroke } from '~/bindings';
import { between, distance, type Point } from '~/gestures';
import { SIDE } from '~/kit/portrait';
import { cue } from '~/sound';
import type { Draft } from '../creator/draft.svelte';
import type { View } from '../creator/view.svelte';
import { COLOURS } from '../parts/palette';
import { sounds } from '../sounds';
import { joined, withoutLines } from './lengths';
import { Line } from './line';
import type { Sample } from './outline';
import { around, boxAt, overlap, shapeOf, touches } from './shape';
import type { Sheet } from './sheet';

export type Tool = 'pen' | 'eraser' | 'hand';

export const PEN_SIZES = { fine: 5, medium: 11, bold: 22, brush: 48 };
/** In pixels. */
export const ERASER_REACH = 12;
const RUB_SOUND_MS = 120;
const PORTRAIT = boxAt({ x: SIDE / 2, y: SIDE / 2 }, SIDE / 2);

/** The pen and the eraser, whatever drives them. Points are in the portrait's units. */
export class Pen {
  tool = $state<Tool>('pen');
  colour = $state(COLOURS.black);
  size = $state(PEN_SIZES.medium);
  isDown = $state(false);
  /** Where to show the nib, for the keyboard and the eraser. */
  nib = $state.raw<Point>();
  /** Shows the line under the pen, apart from the finished ink. */
  wet: Sheet | undefined;

  readonly #draft: Draft;
  readonly #view: View;
  #line: Line | undefined;
  #last: Point = { x: 0, y: 0 };
  #isPaintDue = false;
  #lastRub = 0;

  constructor(draft: Draft, view: View) {
    this.#draft = draft;
    this.#view = view;
  }

  /** Choosing a colour or a size also takes up the pen. */
  take({
    tool = 'pen',
    colour = this.colour,
    size = this.size,
  }: Partial<Pick<Pen, 'tool' | 'colour' | 'size'>>): void {
    this.up();
    Object.assign(this, { tool, colour, size });
  }

  down(sample: Sample, erases = this.tool === 'eraser'): void {
    this.isDown = true;
    this.#last = sample;
    this.#line = erases ? undefined : new Line(this.colour, this.size, this.#view.zoom);
    if (!erases) cue(sounds.nib);
    this.move(sample);
  }

  move(sample: Sample): void {
    if (!this.isDown) return;
    if (this.#line) {
      this.#line.add(sample);
      if (!this.#isPaintDue) requestAnimationFrame(() => this.#paint());
      this.#isPaintDue = true;
    } else {
      this.#rub(this.#last, sample);
    }
    this.#last = sample;
  }

  /** What lifting the pen now would add. */
  strokes(): AliasStroke[] {
    return joined(this.#line?.strokes().filter((stroke) => overlap(shapeOf(stroke).box, PORTRAIT)) ?? []);
  }

  up(): void {
    if (!this.isDown) return;
    const strokes = this.strokes();
    if (strokes.length > 0) this.#draft.commit({ ink: [...this.#draft.ink, ...strokes] });
    else this.#draft.commit();
    this.cancel();
  }

  /** Lifts the pen and leaves no mark. */
  cancel(): void {
    if (!this.isDown) return;
    this.isDown = false;
    this.#line = undefined;
    this.#draft.dropPreview();
    this.#paint();
  }

  #paint(): void {
    this.#isPaintDue = false;
    this.wet?.showOnly(this.#line?.paths() ?? [], this.#line?.colour ?? this.colour);
  }

  /** Takes away every line on the way, however far apart the samples are. */
  #rub(from: Point, to: Point): void {
    const reach = ERASER_REACH / this.#view.scale;
    const steps = Math.ceil(distance(from, to) / reach) || 1;
    const way = Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
    const swept = around([boxAt(from, reach), boxAt(to, reach)]);
    const ink = withoutLines(
      this.#draft.ink,
      (stroke) => overlap(shapeOf(stroke).box, swept) && way.some((point) => touches(stroke, point, reach)),
    );
    this.nib = to;
    if (ink.length === this.#draft.ink.length) return;
    this.#draft.preview({ ink });
    if (performance.now() - this.#lastRub < RUB_SOUND_MS) return;
    this.#lastRub = performance.now();
    cue(sounds.rub);
  }
}
