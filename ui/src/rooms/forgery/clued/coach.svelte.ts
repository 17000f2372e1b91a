import { untrack } from 'svelte';
import type { LevelInfo, ShadowDepth, ShadowHint, ShadowPlace, ShadowReason } from '~/bindings';
import { formatMessage, localise, t } from '~/messages';
import { cue } from '~/sound';
import { whole, type Axis, type Box } from '../model/grid';
import type { Controls } from './controls.svelte';
import { axisOf, footOf, layerBox, lineBox } from './lines';
import { TINTS } from './sheet.svelte';
import { sounds } from './sounds';

/** How many moves the ghost finger shows before it leaves the rest to the player. */
const LESSON_MOVES = 3;

const explain = ({ is, ...args }: ShadowReason) => formatMessage({ key: `deduce-why-${is}`, args });
const axisNamed = (name: string) => 'xyz'.indexOf(name) as Axis;

/** The narrator: the level's tip, hints in three presses, and the first lessons. Make it while a component is being set up. */
export class Coach {
  isThinking = $state(false);
  #said = $state.raw<{ hint?: ShadowHint; isLesson?: boolean; revision: number }>();
  /** The price is named once. A player who has that star already is spared it, but a job counts this run's stars alone. */
  #hasWarned: boolean;

  constructor(
    private readonly controls: Controls,
    private readonly about: LevelInfo,
    isInJob: boolean,
  ) {
    const { isLesson, stars } = about;
    this.#hasWarned = stars[1] && !isInJob;
    if (isLesson && !stars[0] && !controls.isLocked && !controls.session.canUndo)
      $effect(() => {
        if (controls.revision < LESSON_MOVES) void untrack(() => this.#teach());
      });
  }

  /** What was said holds until the board changes. */
  get #current() {
    return this.#said?.revision === this.controls.revision ? this.#said : undefined;
  }

  get hint() {
    return this.#current?.isLesson ? undefined : this.#current?.hint;
  }

  /** The step that the ghost finger shows. */
  get lesson() {
    return this.#current?.isLesson ? this.#current.hint : undefined;
  }

  /** What the next press of the hint button gives. */
  get next() {
    if (this.hint) return this.hint.reason ? 'move' : 'reason';
    return this.#current && !this.lesson ? 'accept' : 'look';
  }

  /** The cells to look at. */
  readonly focus: Box | undefined = $derived.by(() => {
    const [place, { size }] = [this.#current?.hint?.place, this.controls.sheet];
    if (place?.is === 'line') return lineBox(size, footOf(place), axisOf(place.wall));
    if (place?.is === 'layer') return layerBox(size, axisNamed(place.axis), place.at);
    return this.hint && place?.is !== 'stock' ? whole(size) : undefined;
  });

  get caption() {
    const { hint, lesson, controls } = this;
    const text = t.clued.guide;
    if (hint?.reason) return explain(hint.reason);
    if (hint) return hint.is_mistake ? text.mistake : text.look[hint.place.is];
    if (this.next === 'accept') return text.price;
    if (controls.session.view.stray > 0) return controls.sheet.isGlass ? text.brokenLight : text.brokenLine;
    if (controls.session.view.stock?.some((left) => left < 0)) return text.overdrawn;
    if (lesson?.move) return text.lesson[this.#lessonKind(lesson)];
    if (this.about.tip) return localise(this.about.tip);
    return controls.sheet.isGlass ? text.glass : controls.showsFlat ? text.counted : text.solid;
  }

  async press() {
    const { next, controls } = this;
    if (this.isThinking || controls.isLocked) return;
    if (!this.#hasWarned) {
      this.#hasWarned = true;
      this.#said = { revision: controls.revision };
      return;
    }
    this.isThinking = true;
    const depth = next === 'accept' ? 'look' : next;
    const hint = await this.#ask(depth).finally(() => (this.isThinking = false));
    if (!hint) return;
    this.#bringIntoView(hint);
    if (hint.move) return controls.send({ is: 'settle', ...hint.move });
    this.#said = { hint, revision: controls.revision };
    cue(sounds.hint);
  }

  #lessonKind({ place, reason, move }: ShadowHint) {
    if (reason?.is === 'zero') return 'zeros';
    const line = place.is === 'line' && this.controls.sheet.line(footOf(place), axisOf(place.wall));
    if (line && line.state === 'ready') return 'ready';
    return move?.deed.is === 'place' || move?.deed.is === 'keep' ? move.deed.is : 'follow';
  }

  async #teach() {
    const { controls } = this;
    const hint = await this.#ask('move', true);
    if (!hint?.move || hint.is_mistake) return;
    const { deed } = hint.move;
    if (controls.revision === 0) controls.showsFlat = true;
    if (this.#lessonKind(hint) !== 'ready')
      controls.isMarking = deed.is === 'keep' || deed.is === 'cross-out';
    if ('colour' in deed) controls.tint = TINTS.find(({ name }) => name === deed.colour) ?? controls.tint;
    this.#bringIntoView(hint);
    this.#said = { hint, isLesson: true, revision: controls.revision };
  }

  async #ask(depth: ShadowDepth, lesson = false) {
    const { revision, session } = this.controls;
    const answer = await session.ask({ is: 'explain', depth }, { lesson });
    return answer.is === 'explained' && revision === this.controls.revision ? answer : undefined;
  }

  #bringIntoView({ place, move, reason }: ShadowHint) {
    const { controls } = this;
    this.#open(place);
    const cells = reason?.is === 'zero' ? [] : (move?.cells ?? []);
    const { axis } = controls.plane;
    if (cells[0] && !cells.some((cell) => cell[axis] === controls.layer)) controls.open(cells[0][axis]);
  }

  #open(place: ShadowPlace) {
    const { controls } = this;
    if (place.is === 'layer') controls.open(place.at, axisNamed(place.axis));
    if (place.is === 'wall' && axisOf(place.wall) !== controls.plane.axis)
      controls.open(Infinity, axisOf(place.wall));
    if (place.is !== 'line') return;
    // A layer that the line lies in, and not one that it pierces.
    const axis = [controls.plane.axis, ...controls.axes].find((axis) => axis !== axisOf(place.wall)) ?? 0;
    controls.open(footOf(place)[axis], axis);
    controls.cursor = footOf(place);
  }
}
