import { untrack } from 'svelte';
import type { LevelInfo, ShadowDepth, ShadowHint, ShadowPlace, ShadowReason } from '~/bindings';
import { formatMessage, localise, t } from '~/messages';
import { cue } from '~/sound';
import { whole, type Axis, type Box } from '../model/grid';
import type { Desk } from './desk.svelte';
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
    private readonly desk: Desk,
    private readonly about: LevelInfo,
    isInJob: boolean,
  ) {
    const { isLesson, stars } = about;
    this.#hasWarned = stars[1] && !isInJob;
    if (isLesson && !stars[0] && !desk.isLocked && !desk.session.canUndo)
      $effect(() => {
        if (desk.revision < LESSON_MOVES) void untrack(() => this.#teach());
      });
  }

  /** What was said holds until the board changes. */
  get #current() {
    return this.#said?.revision === this.desk.revision ? this.#said : undefined;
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
    const [place, { size }] = [this.#current?.hint?.place, this.desk.sheet];
    if (place?.is === 'line') return lineBox(size, footOf(place), axisOf(place.wall));
    if (place?.is === 'layer') return layerBox(size, axisNamed(place.axis), place.at);
    return this.hint && place?.is !== 'stock' ? whole(size) : undefined;
  });

  get caption() {
    const { hint, lesson, desk } = this;
    const text = t.clued.guide;
    if (hint?.reason) return explain(hint.reason);
    if (hint) return hint.is_mistake ? text.mistake : text.look[hint.place.is];
    if (this.next === 'accept') return text.price;
    if (desk.session.view.stray > 0) return desk.sheet.isGlass ? text.brokenLight : text.brokenLine;
    if (desk.session.view.stock?.some((left) => left < 0)) return text.overdrawn;
    if (lesson?.move) return text.lesson[this.#lessonKind(lesson)];
    if (this.about.tip) return localise(this.about.tip);
    return desk.sheet.isGlass ? text.glass : desk.showsFlat ? text.counted : text.solid;
  }

  async press() {
    const { next, desk } = this;
    if (this.isThinking || desk.isLocked) return;
    if (!this.#hasWarned) {
      this.#hasWarned = true;
      this.#said = { revision: desk.revision };
      return;
    }
    this.isThinking = true;
    const depth = next === 'accept' ? 'look' : next;
    const hint = await this.#ask(depth).finally(() => (this.isThinking = false));
    if (!hint) return;
    this.#bringIntoView(hint);
    if (hint.move) return desk.send({ is: 'settle', ...hint.move });
    this.#said = { hint, revision: desk.revision };
    cue(sounds.hint);
  }

  #lessonKind({ place, reason, move }: ShadowHint) {
    if (reason?.is === 'zero') return 'zeros';
    const line = place.is === 'line' && this.desk.sheet.line(footOf(place), axisOf(place.wall));
    if (line && line.state === 'ready') return 'ready';
    return move?.deed.is === 'place' || move?.deed.is === 'keep' ? move.deed.is : 'follow';
  }

  async #teach() {
    const { desk } = this;
    const hint = await this.#ask('move', true);
    if (!hint?.move || hint.is_mistake) return;
    const { deed } = hint.move;
    if (desk.revision === 0) desk.showsFlat = true;
    if (this.#lessonKind(hint) !== 'ready') desk.isMarking = deed.is === 'keep' || deed.is === 'cross-out';
    if ('colour' in deed) desk.tint = TINTS.find(({ name }) => name === deed.colour) ?? desk.tint;
    this.#bringIntoView(hint);
    this.#said = { hint, isLesson: true, revision: desk.revision };
  }

  async #ask(depth: ShadowDepth, lesson = false) {
    const { revision, session } = this.desk;
    const answer = await session.ask({ is: 'explain', depth }, { lesson });
    return answer.is === 'explained' && revision === this.desk.revision ? answer : undefined;
  }

  #bringIntoView({ place, move, reason }: ShadowHint) {
    const { desk } = this;
    this.#open(place);
    const cells = reason?.is === 'zero' ? [] : (move?.cells ?? []);
    const { axis } = desk.plane;
    if (cells[0] && !cells.some((cell) => cell[axis] === desk.layer)) desk.open(cells[0][axis]);
  }

  #open(place: ShadowPlace) {
    const { desk } = this;
    if (place.is === 'layer') desk.open(place.at, axisNamed(place.axis));
    if (place.is === 'wall' && axisOf(place.wall) !== desk.plane.axis)
      desk.open(Infinity, axisOf(place.wall));
    if (place.is !== 'line') return;
    // A layer that the line lies in, and not one that it pierces.
    const axis = [desk.plane.axis, ...desk.axes].find((axis) => axis !== axisOf(place.wall)) ?? 0;
    desk.open(footOf(place)[axis], axis);
    desk.cursor = footOf(place);
  }
}
