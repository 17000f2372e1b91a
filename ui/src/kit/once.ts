/** Two taps within this time and this distance are one double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

let last: { x: number; y: number; at: number; control: EventTarget } | undefined;
const atWork = new WeakSet<EventTarget>();

const isNearLast = ({ clientX, clientY }: MouseEvent) =>
  !!last && Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PIXELS;

/** Two taps with a third one elsewhere between them are no double tap, however quick they are. */
function forgetIfElsewhere(click: MouseEvent) {
  const isOnControl = !!last && click.composedPath().includes(last.control);
  if (!isOnControl && !isNearLast(click)) last = undefined;
}

/**
 * Runs `action` for a click, unless its control is still at work or the click is the second half of a
 * double tap. By then a list may have moved another control under the finger, so all of them share this.
 */
export async function actOnce(click: MouseEvent & { currentTarget: EventTarget }, action: () => unknown) {
  const { clientX: x, clientY: y, timeStamp: at, currentTarget: control } = click;
  // A key press has no place on the screen, and so no `detail`.
  const isNear = click.detail > 0 && isNearLast(click);
  const isEcho = last && at - last.at < DOUBLE_TAP_MS && (isNear || control === last.control);
  if (isEcho || atWork.has(control)) return;
  last = { x, y, at, control };
  addEventListener('click', forgetIfElsewhere, { capture: true });
  atWork.add(control);
  try {
    await action();
  } finally {
    atWork.delete(control);
  }
}
