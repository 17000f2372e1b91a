import { distance, type GestureHandlers, type Point } from '~/gestures';
import { STEPS, isPlainKey } from '~/kit/keys';
import type { Session } from '~/play/session.svelte';
import { Pen } from './pen';
import { isSame } from './plan';
import { rewind, type Planner } from './planner.svelte';
import { TICK_MS } from './time';
import type { Viewport } from './viewport.svelte';

/** A stroke that starts within this many squares of the thief starts on him. */
const THIEF_REACH = 0.95;
/** How far a thief's head sticks out above his square, in squares. */
const HEADROOM = 0.25;

/** A finger draws, holds to wait, taps to stop and double-taps to throw. On the thief who waits, it passes the turn. */
export function touchControls(
  session: Session<'heist'>,
  planner: Planner,
  viewport: Viewport,
): GestureHandlers {
  let waiting: number | undefined;
  /** Whether the last tap asked for the turn to pass, so that a second is no throw. */
  let hasSwapped = false;
  const stopWaiting = () => (waiting = void clearInterval(waiting));
  const pen = new Pen(viewport, (cell) => {
    stopWaiting();
    planner.sketch?.add(cell);
  });

  /** The cell of the thief who waits, if the finger is on him. */
  function waiterAt(at: Point) {
    const { thief, pair } = session.view;
    const cell = viewport.cellAt(at);
    const below = viewport.cellAt({ ...at, y: at.y + HEADROOM * viewport.square });
    return (isSame(thief, cell) ? [cell] : [cell, below]).find((it) => isSame(pair?.waiting, it));
  }

  function tap(at: Point) {
    hasSwapped = false;
    if (planner.aim || session.isOver) return;
    planner.stop();
    hasSwapped = Boolean(waiterAt(at));
    if (hasSwapped) void planner.swap();
  }

  function begin(at: Point) {
    if (pen.cell || planner.aim || session.isOver) return;
    const { thief, route } = session.view;
    const waiter = waiterAt(at);
    if (waiter && !isSame(thief, waiter) && !isSame(route.at(-1), waiter)) {
      void planner.swap();
      planner.draw().add(waiter);
      return pen.down(waiter);
    }
    const isOnThief = distance(at, viewport.pixelsOf(thief)) < THIEF_REACH * viewport.square;
    const cell = isOnThief ? thief : viewport.cellAt(at);
    const goesOn = !isOnThief && isSame(route.at(-1), cell);
    planner.draw(goesOn ? [thief, ...route.slice(0, -1)] : []).add(cell);
    pen.down(cell, isOnThief ? undefined : at);
  }

  function wait() {
    if (!pen.isScrolling) planner.sketch?.wait();
  }

  function lift() {
    stopWaiting();
    pen.lift();
    planner.isTouching = false;
  }

  function point(at: Point | undefined) {
    if (planner.aim) planner.aim = { ...planner.aim, cursor: at && viewport.cellAt(at) };
  }

  return {
    press(at) {
      planner.isTouching = true;
      point(at);
    },
    hover: (at) => at && point(at),
    tap,
    doubleTap(at) {
      const canThrow = session.scene.coins > 0 && !session.view.throwing && !session.isOver;
      if (canThrow && !planner.aim && !hasSwapped) void planner.throwAt(viewport.cellAt(at));
    },
    dragStart: begin,
    drag: (at) => (planner.aim ? point(at) : pen.move(at)),
    dragEnd: (at) => pen.settle(at),
    hold(at) {
      begin(at);
      if (!pen.cell || waiting !== undefined) return;
      wait();
      waiting = window.setInterval(wait, TICK_MS);
    },
    release() {
      if (pen.cell) void planner.walk();
      else if (planner.aim?.cursor) void planner.throwAt(planner.aim.cursor);
      lift();
    },
    cancel() {
      if (pen.cell) planner.sketch = undefined;
      lift();
    },
  };
}

/** Does what a key asks for, and says whether it was one of the game's. */
export function pressKey(
  event: KeyboardEvent,
  session: Session<'heist'>,
  planner: Planner,
  viewport: Viewport,
): boolean {
  if (!isPlainKey(event)) return false;
  const key = event.key.toLowerCase();
  const [step, { aim }, { thief, route }] = [STEPS[key], planner, session.view];
  const sketch = () => planner.sketch ?? planner.draw();

  if (key === 'r') rewind(session);
  else if (key === 'z') viewport.toggleZoom(thief);
  else if (session.isOver) return false;
  else if (step && aim) planner.aim = { ...aim, cursor: viewport.plan.beside(aim.cursor ?? thief, step) };
  else if (step) sketch().add((end) => viewport.plan.beside(end, step));
  else if (key === '.') sketch().wait();
  else if (key === 'backspace') planner.sketch?.shorten();
  else if (key === 'enter' && aim?.cursor) void planner.throwAt(aim.cursor);
  else if (key === 'enter') planner.go();
  else if (key === ' ' && planner.sketch) planner.sketch.wait();
  else if (key === ' ' && route.length > 0) planner.stop();
  else if (key === 'f' || key === ' ') planner.freeze();
  else if (key === 'c' && session.view.coins > 0) void planner.toggleAim();
  else if (key === 'h') planner.hint();
  else if (key === 'x' && session.view.pair) void planner.swap();
  else return false;
  return true;
}
