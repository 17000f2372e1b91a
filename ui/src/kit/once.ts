/** Two taps within this time and this distance are one double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

let last = { x: 0, y: 0, at: -Infinity };
const atWork = new WeakSet<EventTarget>();

/**
 * Runs `action` for a click, unless its control is still at work or the click is the second half of a
 * double tap. By then a list may have moved another control under the finger, so all of them share this.
 */
export async function actOnce(click: MouseEvent & { currentTarget: EventTarget }, action: () => unknown) {
  const { clientX: x, clientY: y, timeStamp: at, currentTarget: control } = click;
  const isEcho = at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  if (isEcho || atWork.has(control)) return;
  last = { x, y, at };
  atWork.add(control);
  try {
    await action();
  } finally {
    atWork.delete(control);
  }
}
