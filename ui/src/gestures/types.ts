export interface Point {
  x: number;
  y: number;
}

/** One pointer at one moment, in CSS pixels from the element's top left corner. */
export interface Finger extends Point {
  id: number;
  /** In milliseconds, on the clock of `performance.now()`. */
  time: number;
  pressure: number;
  /** Only a hint: some web views call a finger a mouse. */
  type: string;
  /** The larger side of the contact, by which a palm can be told. */
  size: number;
  /** True for a mouse's other buttons and a pen's eraser. */
  isSecondary: boolean;
}

/** What two fingers did since the last report. */
export interface Pinch {
  centre: Point;
  pan: Point;
  /** A factor. */
  scale: number;
  /** In radians, clockwise. Always a small angle, so it never jumps. */
  twist: number;
}

/**
 * Every `press` ends in one `release` or one `cancel`. Between them come a tap, or holds, or a drag.
 */
export interface GestureHandlers {
  press?(at: Finger): void;
  /** Reported at once. With a `doubleTap` handler, the second of two quick taps goes there instead. */
  tap?(at: Finger): void;
  doubleTap?(at: Finger): void;
  /** Repeats while a finger rests, also in a drag. Without this handler, a slow tap is still a tap. */
  hold?(at: Finger, count: number): void;
  dragStart?(start: Finger): void;
  drag?(at: Finger, delta: Point): void;
  /** The fling's velocity is in pixels a millisecond, and zero if the finger had stopped. */
  dragEnd?(at: Finger, fling: Point): void;
  release?(at: Finger): void;
  /** A second finger, a dialog or the system took over: undo what this finger began. */
  cancel?(at: Finger): void;
  pinchStart?(centre: Point): void;
  pinch?(change: Pinch): void;
  /** The twist's last speed, in radians a millisecond. */
  pinchEnd?(spin: number): void;
  /** Positive notches roll towards the player. */
  wheel?(at: Point, notches: number): void;
  /** A mouse or pen above the element, or `undefined` once it leaves. */
  hover?(at: Point | undefined): void;
}

export interface GestureOptions {
  /** How far a tap may shake, in pixels. With 0, every move is a drag. */
  slop?: number;
  /** Lets the finger that is left after a pinch start a new drag. */
  dragAfterPinch?: boolean;
  /** Gives every finger its own gestures, and never pinches. */
  separateFingers?: boolean;
  /** Leaves a swipe up or down to the page, which scrolls and cancels the gesture. */
  letsScroll?: boolean;
  /** Reports all samples between frames, for ink. */
  everySample?: boolean;
  /** Says which pointers to pass over, such as a resting palm. */
  ignores?(finger: Finger): boolean;
}
