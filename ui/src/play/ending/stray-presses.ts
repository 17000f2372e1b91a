import type { Attachment } from 'svelte/attachments';

/** A click this soon after a finger lifts is that finger's. A screen reader's comes without one. */
const CLICK_LAG_MS = 300;

/** For a panel that appears under the player's hands: only a press that began on one of its buttons works it. */
export const ignoreStrayPresses: Attachment<HTMLElement> = (panel) => {
  let pressed: Node | null = null;
  let liftedAt = -Infinity;

  function onclick(click: MouseEvent) {
    const button = (click.target as Element).closest('button');
    const isByFinger = click.detail > 0 && click.timeStamp - liftedAt < CLICK_LAG_MS;
    if (button && isByFinger && !button.contains(pressed)) click.stopPropagation();
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', ({ target }) => (pressed = target as Node), options);
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), options);
  panel.addEventListener('click', onclick, options);
  panel.addEventListener(
    'keydown',
    (key) => key.repeat && key.key === 'Enter' && key.preventDefault(),
    options,
  );
  return () => listening.abort();
};
