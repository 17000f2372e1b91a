import type { Attachment } from 'svelte/attachments';
import { Recogniser } from './recogniser';
import type { Finger, GestureHandlers, GestureOptions, Point } from './types';

export * from './motion';
export type * from './types';

const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;
const END_ALL = 'end-gestures';

/** Ends every gesture under way, so that no drag outlives a dialog. */
export function endGestures(): void {
  dispatchEvent(new Event(END_ALL));
}

/** Recognises gestures on an element: `{@attach gestures({ tap, drag })}`. In SVG, put it on the `<svg>`. */
export function gestures(
  on: GestureHandlers,
  options: GestureOptions = {},
): Attachment<HTMLElement | SVGElement> {
  return (element) => {
    const shared = new Recogniser(on, options);
    const active = new Map<number, Recogniser>();
    let bounds = element.getBoundingClientRect();
    let holdTimer: number | undefined;

    function place(event: MouseEvent): Point {
      if (active.size === 0) bounds = element.getBoundingClientRect();
      return { x: event.clientX - bounds.left, y: event.clientY - bounds.top };
    }

    function fingerOf(event: PointerEvent): Finger {
      const { pointerId: id, timeStamp: time, pressure, pointerType: type } = event;
      return {
        ...place(event),
        id,
        time,
        pressure,
        type,
        size: Math.max(event.width, event.height),
        isSecondary: event.buttons > 1,
      };
    }

    function awaitHold(): void {
      clearTimeout(holdTimer);
      const due = Math.min(...[...active.values()].map((recogniser) => recogniser.holdTime ?? Infinity));
      if (due === Infinity) return;
      holdTimer = window.setTimeout(() => {
        for (const recogniser of active.values()) recogniser.wait(performance.now());
        awaitHold();
      }, due - performance.now());
    }

    function down(event: PointerEvent): void {
      const finger = fingerOf(event);
      if (options.ignores?.(finger)) return;
      const recogniser = options.separateFingers ? new Recogniser(on, options) : shared;
      active.set(finger.id, recogniser);
      element.setPointerCapture(finger.id);
      recogniser.down(finger);
      awaitHold();
    }

    function move(event: PointerEvent): void {
      const recogniser = active.get(event.pointerId);
      if (!recogniser) return event.buttons === 0 ? on.hover?.(place(event)) : undefined;
      const samples = (options.everySample && event.getCoalescedEvents?.()) || [];
      for (const sample of samples.length > 0 ? samples : [event]) {
        recogniser.move({ ...fingerOf(sample), id: event.pointerId });
      }
    }

    function up(event: PointerEvent): void {
      const [recogniser, finger] = [active.get(event.pointerId), fingerOf(event)];
      active.delete(finger.id);
      recogniser?.up(finger);
    }

    function cancel(): void {
      const recognisers = [...active.values()];
      active.clear();
      for (const recogniser of recognisers) recogniser.cancel();
    }

    function wheel(event: WheelEvent): void {
      if (!on.wheel) return;
      event.preventDefault();
      on.wheel(
        place(event),
        event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH),
      );
    }

    const listening = new AbortController();
    const { signal } = listening;
    const target: GlobalEventHandlers = element;
    element.style.touchAction = options.letsScroll ? 'pan-y' : 'none';
    target.addEventListener('pointerdown', down, { signal });
    target.addEventListener('pointermove', move, { signal });
    target.addEventListener('pointerup', up, { signal });
    target.addEventListener('pointercancel', (event) => active.has(event.pointerId) && cancel(), { signal });
    target.addEventListener('pointerleave', () => on.hover?.(undefined), { signal });
    target.addEventListener('wheel', wheel, { signal, passive: false });
    // Despite `touch-action`, Chromium starts an unseen fling after a flick, and spends the next tap on stopping it.
    const preventFling = (event: TouchEvent) => event.cancelable && event.preventDefault();
    if (!options.letsScroll) target.addEventListener('touchmove', preventFling, { signal, passive: false });
    for (const name of ['blur', 'resize', END_ALL]) addEventListener(name, cancel, { signal });
    return () => {
      listening.abort();
      clearTimeout(holdTimer);
      cancel();
    };
  };
}
