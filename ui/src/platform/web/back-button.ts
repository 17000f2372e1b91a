/**
 * The browser's Back button. While something listens, the tab's history has an entry above the site's own, so
 * that Back has somewhere to go. Each entry knows its depth, and a link that is opened in the tab adds one.
 */

const listeners = new Set<() => void>();
let depth = depthOfEntry() ?? 0;
/** Whether a move that the page asked for has yet to arrive. */
let isMoving = false;
/** Whether the last move was to an entry that has been seen before. */
let isReturn = false;
let timer: number | undefined;

export function onBackButton(listener: () => void): () => void {
  listeners.add(listener);
  settleSoon();
  return () => {
    listeners.delete(listener);
    settleSoon();
  };
}

function depthOfEntry(): number | undefined {
  return (history.state as { depth?: number } | null)?.depth;
}

function move(steps: number): void {
  isMoving = true;
  history.go(steps);
}

/** One screen's listener often goes just before the next one's comes. */
function settleSoon(rise = addEntry): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    if (isMoving) return;
    if (listeners.size > 0 && depth === 0) rise();
    else if (listeners.size === 0 && depth > 0) move(-depth);
  });
}

/** The fragment goes with the new entry, where the page will drop it once its link has opened. */
function addEntry(): void {
  const { href, pathname, search } = location;
  history.replaceState({ ...history.state, depth: 0 }, '', pathname + search);
  history.pushState({ ...history.state, depth: (depth = 1) }, '', href);
}

function goBack(): void {
  listeners.forEach((listener) => listener());
}

history.replaceState({ ...history.state, depth }, '');

addEventListener('popstate', () => {
  const [from, to, wasAskedFor] = [depth, depthOfEntry(), isMoving];
  [depth, isMoving, isReturn] = [to ?? from + 1, false, to !== undefined];
  if (!isReturn) return history.replaceState({ depth }, '');
  if (wasAskedFor || depth >= from) return settleSoon();
  // A reload can leave the hideout on an upper entry.
  if (listeners.size === 0) return history.go(-1 - depth);
  goBack();
  // Chrome would skip an entry that is added without a tap, so the old one is used again.
  settleSoon(() => move(1));
});

// Coming back to an address must not open its link again.
addEventListener('hashchange', (event) => void (isReturn && event.stopImmediatePropagation()));

// Android gives Back to an open dialog instead, and closes it if the page refuses twice.
addEventListener('cancel', ({ target }) => void (target instanceof HTMLDialogElement && goBack()), true);
addEventListener(
  'close',
  ({ target }) => void (target instanceof HTMLDialogElement && target.isConnected && target.showModal()),
  true,
);
