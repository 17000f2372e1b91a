import { Speedometer, angleAround, distance, turnBetween } from './motion';
import type { Finger, GestureHandlers, GestureOptions, Point } from './types';

const TAP_SLOP = 12;
const HOLD_MS = 450;
const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_SLOP = 40;

interface OneFinger {
  phase: 'one';
  start: Finger;
  last: Finger;
  isDragging: boolean;
  /** Where and since when the finger has been still, and how many holds that gave. */
  rest: Finger;
  holds: number;
  speed: { x: Speedometer; y: Speedometer };
}

interface TwoFingers {
  phase: 'two';
  pair: [Finger, Finger];
  turned: number;
  spin: Speedometer;
}

type State = { phase: 'idle' } | OneFinger | TwoFingers | { phase: 'spent'; finger: Finger };

/** Turns pointer samples into gestures. It knows no DOM and no clock. */
export class Recogniser {
  #state: State = { phase: 'idle' };
  #lastTap: Finger | undefined;
  readonly #on: GestureHandlers;
  readonly #options: GestureOptions;

  constructor(handlers: GestureHandlers, options: GestureOptions = {}) {
    this.#on = handlers;
    this.#options = options;
  }

  /** When `wait` should next be called, if a hold could happen. */
  get holdTime(): number | undefined {
    const state = this.#state;
    return state.phase === 'one' && this.#on.hold ? state.rest.time + HOLD_MS * (state.holds + 1) : undefined;
  }

  down(finger: Finger): void {
    const state = this.#state;
    if (state.phase === 'idle') {
      this.#press(finger);
    } else if (state.phase !== 'two' && this.#on.pinch) {
      const first = state.phase === 'one' ? state.last : state.finger;
      this.#state = { phase: 'two', pair: [first, finger], turned: 0, spin: new Speedometer() };
      if (state.phase === 'one') this.#on.cancel?.(first);
      this.#on.pinchStart?.(middle(first, finger));
    }
  }

  move(finger: Finger): void {
    const state = this.#state;
    if (state.phase === 'one' && state.last.id === finger.id) this.#moveOne(state, finger);
    else if (state.phase === 'two') this.#moveTwo(state, finger);
    else if (state.phase === 'spent' && state.finger.id === finger.id) state.finger = finger;
  }

  up(finger: Finger): void {
    const state = this.#state;
    if (state.phase === 'one' && state.last.id === finger.id) {
      this.#state = { phase: 'idle' };
      if (state.isDragging) {
        this.#on.dragEnd?.(finger, {
          x: state.speed.x.read(finger.time),
          y: state.speed.y.read(finger.time),
        });
      } else if (state.holds === 0) {
        // A finger rolls as it lifts, so the tap is where it landed.
        this.#tap({ ...state.start, time: finger.time });
      }
      this.#on.release?.(finger);
    } else if (state.phase === 'two' && state.pair.some(({ id }) => id === finger.id)) {
      const left = state.pair[state.pair[0].id === finger.id ? 1 : 0];
      this.#state = { phase: 'spent', finger: left };
      this.#on.pinchEnd?.(state.spin.read(finger.time));
      if (this.#options.dragAfterPinch) this.#startDrag(this.#press({ ...left, time: finger.time }));
    } else if (state.phase === 'spent' && state.finger.id === finger.id) {
      this.#state = { phase: 'idle' };
    }
  }

  /** Lets time pass without movement. */
  wait(time: number): void {
    const state = this.#state;
    if (state.phase === 'one' && time >= (this.holdTime ?? Infinity)) {
      this.#on.hold?.({ ...state.last, time }, ++state.holds);
    }
  }

  /** Ends whatever is under way, with no tap and no fling. */
  cancel(): void {
    const state = this.#state;
    this.#state = { phase: 'idle' };
    if (state.phase === 'one') this.#on.cancel?.(state.last);
    if (state.phase === 'two') this.#on.pinchEnd?.(0);
  }

  #press(finger: Finger): OneFinger {
    const speed = { x: new Speedometer(), y: new Speedometer() };
    const state: OneFinger = {
      phase: 'one',
      start: finger,
      last: finger,
      rest: finger,
      holds: 0,
      isDragging: false,
      speed,
    };
    this.#state = state;
    this.#on.press?.(finger);
    return state;
  }

  #startDrag(state: OneFinger): void {
    state.isDragging = true;
    this.#on.dragStart?.(state.start);
  }

  #moveOne(state: OneFinger, finger: Finger): void {
    const from = state.isDragging ? state.last : state.start;
    state.last = finger;
    state.speed.x.add(finger.time, finger.x);
    state.speed.y.add(finger.time, finger.y);
    if (distance(state.rest, finger) > TAP_SLOP) Object.assign(state, { rest: finger, holds: 0 });
    if (!state.isDragging && distance(from, finger) > (this.#options.slop ?? TAP_SLOP))
      this.#startDrag(state);
    if (state.isDragging) this.#on.drag?.(finger, { x: finger.x - from.x, y: finger.y - from.y });
  }

  #moveTwo(state: TwoFingers, finger: Finger): void {
    const before = state.pair;
    if (!before.some(({ id }) => id === finger.id)) return;
    const after: TwoFingers['pair'] = before[0].id === finger.id ? [finger, before[1]] : [before[0], finger];
    const [from, centre] = [middle(...before), middle(...after)];
    const twist = turnBetween(angleAround(...before), angleAround(...after));
    state.pair = after;
    state.turned += twist;
    state.spin.add(finger.time, state.turned);
    const scale = Math.max(distance(...after), 1) / Math.max(distance(...before), 1);
    this.#on.pinch?.({ centre, pan: { x: centre.x - from.x, y: centre.y - from.y }, scale, twist });
  }

  #tap(finger: Finger): void {
    const last = this.#lastTap;
    const isSecond =
      last && finger.time - last.time < DOUBLE_TAP_MS && distance(last, finger) < DOUBLE_TAP_SLOP;
    this.#lastTap = isSecond ? undefined : finger;
    if (isSecond && this.#on.doubleTap) this.#on.doubleTap(finger);
    else this.#on.tap?.(finger);
  }
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
