import type { ShadowInput, ShadowLine } from '~/bindings';
import { clamp } from '~/gestures';
import type { Session, Update } from '~/play/session.svelte';
import { cue, cues } from '~/sound';
import { nearestInside, same, type Axis, type Box, type Vec3 } from '../model/grid';
import { Plane, moved } from './lines';
import { Sheet, TINTS, type Tint } from './sheet.svelte';
import { soundOf, sounds } from './sounds';

/** The player's choice outlasts a level. */
let prefersFlat = $state(true);

/** One open level, with the tool in hand and the layer in view. Make it while a component is being set up. */
export class Controls {
  readonly sheet: Sheet;
  /** Marks what must stay in a counted level, and crosses colours out in glass. */
  isMarking = $state(false);
  tint: Tint = $state.raw(TINTS[0]);
  /** The line of cells that the tool is held over, before the finger lifts. */
  stroke: Box | undefined = $state.raw();
  /** The cell that a doubtful tap or a mouse has pointed at. A tap there is meant. */
  aimed: Vec3 | undefined = $state.raw();
  /** The cells that the last reply emptied. */
  removed: Vec3[] = $state.raw([]);
  /** How many replies have changed the board. */
  revision = $state(0);
  /** False where WebGL is missing, and while its context is lost. */
  hasStage = $state(true);
  /** Set by the stage once it can draw. */
  photograph: (() => HTMLCanvasElement) | undefined = $state();
  /** Thinnest first, since that way there are fewest layers to go through. */
  readonly axes: Axis[];
  plane: Plane;
  #cursor: Vec3;
  /** Kept apart from the cursor, so that a move within the layer does not stir every cell's drawing. */
  #layer: number;
  #isHovering = false;

  constructor(readonly session: Session<'shadow'>) {
    this.sheet = new Sheet(session.scene);
    const { size } = this.sheet;
    // With a colour that has run out in hand, the first tap would be a wrong move.
    this.tint = TINTS.find((_, index) => (session.view.stock?.[index] ?? 0) > 0) ?? this.tint;
    this.axes = ([2, 1, 0] as Axis[]).sort((one, other) => size[one] - size[other]);
    this.plane = $state.raw(new Plane(size, this.axes[0] ?? 2));
    this.#cursor = $state.raw(this.plane.cellAt(0, 0, size[this.plane.axis] - 1));
    this.#layer = $state(this.#cursor[this.plane.axis]);
    $effect(() => session.onUpdate((update) => this.#follow(update)));
  }

  get showsFlat() {
    return !this.sheet.figure && (!this.hasStage || (prefersFlat && !this.session.isReplay));
  }

  set showsFlat(shows: boolean) {
    prefersFlat = shows;
  }

  get isLocked() {
    return this.session.isReplay || this.sheet.figure !== undefined;
  }

  /** The keyboard's cell. It is always in the open layer. */
  get cursor() {
    return this.#cursor;
  }

  set cursor(cell: Vec3) {
    this.#cursor = nearestInside(this.sheet.size, cell);
    this.#layer = this.#cursor[this.plane.axis];
  }

  get layer() {
    return this.#layer;
  }

  get layers() {
    return this.sheet.size[this.plane.axis];
  }

  /** Opens a layer. The stage cuts away all that is in front of it. */
  open(layer: number, axis = this.plane.axis) {
    const to = clamp(layer, 0, this.sheet.size[axis] - 1);
    if (axis === this.plane.axis && to === this.layer) return;
    if (axis !== this.plane.axis) this.plane = new Plane(this.sheet.size, axis);
    this.cursor = moved(this.cursor, axis, to);
    this.stroke = this.aimed = undefined;
    cue(sounds.step);
  }

  /** Slices along the next axis, from the outside. */
  turn() {
    const axis = this.axes[(this.axes.indexOf(this.plane.axis) + 1) % 3] ?? 0;
    this.open(Infinity, axis);
  }

  /** Follows a mouse. A finger that lifts also leaves the board, but keeps its aim. */
  hover(cell: Vec3 | undefined) {
    if (cell ? !this.aimed || !same(cell, this.aimed) : this.#isHovering) this.aimed = cell;
    this.#isHovering = cell !== undefined;
  }

  /** Holds the tool over a line of cells. */
  hold(stroke: Box) {
    const held = this.stroke;
    if (this.isLocked || (held && same(held.from, stroke.from) && same(held.to, stroke.to))) return;
    if (held) cue(sounds.step);
    this.stroke = stroke;
  }

  /** Uses the tool on the stroke. One undecided block that shows a ready count along `facing` finishes that line. */
  commit(facing?: Axis) {
    const { stroke, sheet } = this;
    this.stroke = this.aimed = undefined;
    if (!stroke) return;
    const { stands, isMarked } = sheet.at(stroke.from);
    const isOne = same(stroke.from, stroke.to);
    const line = isOne && facing !== undefined ? sheet.line(stroke.from, facing) : undefined;
    if (line?.state === 'ready' && stands && !isMarked) this.finish(line);
    else this.send(this.#inputFor(stroke, isOne));
  }

  /** Says whether a tap may act on a cell. A doubtful one only aims, since a wrong move costs a star. */
  confirms(cell: Vec3, isDoubtful: boolean) {
    if (!isDoubtful || (this.aimed && same(this.aimed, cell))) return true;
    [this.aimed, this.stroke] = [cell, undefined];
    cue(sounds.armed);
    return false;
  }

  finish({ wall, at }: ShadowLine) {
    this.send({ is: 'finish', wall, at });
  }

  send(input: ShadowInput) {
    if (!this.isLocked) void this.session.send(input);
  }

  /** A tool that finds its work already done takes it back. */
  #inputFor({ from, to }: Box, isOne: boolean): ShadowInput {
    const area: Record<'from' | 'to', [number, number, number]> = { from: [...from], to: [...to] };
    const cells = this.sheet.within(area).filter(({ isGiven }) => !isGiven);
    const { bit, material } = this.tint;
    if (!this.sheet.isGlass) {
      if (this.isMarking) return { is: 'mark', ...area, on: cells.some((it) => it.stands && !it.isMarked) };
      return isOne && !cells[0]?.stands
        ? { is: 'add', ...area, material: 'marble' }
        : { is: 'erase', ...area };
    }
    if (this.isMarking)
      return {
        is: 'pencil',
        ...area,
        colours: bit,
        on: cells.some((it) => !it.stands && !(it.crossed & bit)),
      };
    if (cells.some(({ stands }) => !stands)) return { is: 'add', ...area, material };
    return cells.every(({ glass }) => glass === bit)
      ? { is: 'erase', ...area }
      : { is: 'paint', ...area, material };
  }

  #follow({ events, isRedrawn, refusal }: Update<'shadow'>) {
    if (refusal) cue(cues.refuse);
    if (!isRedrawn && events.length === 0) return;
    this.revision++;
    if (isRedrawn) return this.sheet.show(this.session.scene);
    this.sheet.apply(events);
    this.removed = events.flatMap((event) => (event.is === 'erased' ? event.cells : []));
    for (const event of events) {
      const sound = soundOf(event, this.sheet.isGlass);
      if (sound) cue(sound);
    }
  }
}
