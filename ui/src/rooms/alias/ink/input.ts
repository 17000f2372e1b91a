import { clamp, distance, endGestures, gestures, type Finger } from '~/gestures';
import type { View } from '../creator/view.svelte';
import type { Pen } from './pen.svelte';

/** A contact wider than this many pixels is no fingertip. */
const PALM_SIZE = 70;
/** For this long after a stylus was used, a lone touch is the hand that holds it. */
const STYLUS_MS = 2000;
/** A touch that stays this long and this still was resting, and not making a dot. */
const REST = { ms: 500, pixels: 12 };
/** In pixels a millisecond: where there is no pressure to read, the line is thinnest at this speed. */
const FAST = 2.5;

/** Drives the pen and the view by finger, stylus and mouse. */
export function inkGestures(pen: Pen, view: View) {
  let stylusTime = -Infinity;
  let first: Finger;
  let last: Finger;
  let hasTravelled = false;
  let pressure = 0.5;
  const isStylus = ({ type }: Finger) => type === 'pen';
  const isPalm = (finger: Finger) => !isStylus(finger) && finger.size > PALM_SIZE;

  function sample(finger: Finger) {
    if (isStylus(finger)) {
      [stylusTime, pressure] = [finger.time, finger.pressure];
    } else if (finger.time > last.time) {
      const speed = distance(last, finger) / (finger.time - last.time);
      pressure += (0.65 - 0.45 * clamp(speed / FAST, 0, 1) - pressure) * 0.25;
    }
    last = finger;
    return { ...view.toUnits(finger), pressure };
  }

  function ignores(finger: Finger): boolean {
    // A stylus takes over from whatever was resting on the glass.
    if (isStylus(finger)) endGestures();
    return isPalm(finger) || (pen.isDown && last !== undefined && isStylus(last));
  }

  function lift(keepsMark: boolean) {
    if (keepsMark) pen.up();
    else pen.cancel();
    pen.nib = undefined;
  }

  return gestures(
    {
      press(finger) {
        lift(true);
        [first, last, hasTravelled, pressure] = [finger, finger, false, 0.5];
        const holdsStylus = finger.type === 'touch' && finger.time - stylusTime < STYLUS_MS;
        if (pen.tool === 'hand' || holdsStylus) return;
        pen.down(sample(finger), pen.tool === 'eraser' || finger.isSecondary);
      },
      drag(finger, delta) {
        // A palm lands small and spreads.
        if (isPalm(finger)) return endGestures();
        hasTravelled ||= distance(first, finger) > REST.pixels;
        if (pen.tool === 'hand') view.pan(delta);
        else pen.move(sample(finger));
      },
      release(finger) {
        if (isStylus(finger)) stylusTime = finger.time;
        lift(finger.type !== 'touch' || hasTravelled || finger.time - first.time < REST.ms);
      },
      cancel: () => lift(false),
      pinch({ centre, pan, scale }) {
        view.pan(pan);
        view.zoomBy(scale, centre);
      },
      wheel: (at, notches) => view.zoomBy(0.8 ** notches, at),
    },
    { slop: 0, everySample: true, ignores },
  );
}
