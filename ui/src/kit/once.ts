/** Two taps within this time and this distance are one double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

let last: { x: number; y: number; at: number; control: EventTarget } | undefined;
const atWork = new WeakSet<EventTarget>();

/**
 * Runs `action` for a click, unless its control is still at work or the click is the second half of a
 * double tap. By then a list may have moved another control under the finger, so all of them share this.
 */
export async function actOnce(click: MouseEvent & { currentTarget: EventTarget }, action: () => unknown) {
  const { clientX: x, clientY: y, timeStamp: at, currentTarget: control } = click;
  // A key press has no place on the screen, and so no `detail`.
  const isNear = last && click.detail > 0 && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  const isEcho = last && at - last.at < DOUBLE_TAP_MS && (isNear || control === last.control);
  if (isEcho || atWork.has(control)) return;
  last = { x, y, at, control };
  atWork.add(control);
  try {
    await action();
  } finally {
    atWork.delete(control);
  }
}
