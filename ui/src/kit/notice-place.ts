import type { Attachment } from 'svelte/attachments';

const CONTROLS = 'button, input, textarea, a[href], [role=button], [role=slider], [role=tab]';
const GAP = 6;
/** A screen may still be loading when its notice appears. */
const LOOK_AGAIN_MS = 200;

/** The top of the highest band of the screen, from `highest` down, where `notice` covers no control. */
function clearBand(notice: HTMLElement, highest: number): number | undefined {
  const { left, right, height } = notice.getBoundingClientRect();
  const controls = [...(notice.closest('dialog') ?? document.body).querySelectorAll(CONTROLS)]
    .filter((control) => !notice.contains(control))
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.right > left && box.left < right && box.height > 1)
    .sort((one, other) => one.top - other.top);
  let top = highest;
  for (const box of controls) if (box.top < top + height + GAP) top = Math.max(top, box.bottom + GAP);
  return top + height < innerHeight * 0.8 ? top : undefined;
}

/**
 * Keeps a notice off the controls. It floats in the first clear band, so that a board does not jump.
 * Over a page that scrolls or has no such band, it docks at the bottom and the page makes room.
 */
export const keepClear: Attachment<HTMLElement> = (notice) => {
  const root = document.documentElement.style;

  function place() {
    const layer = notice.closest('dialog') ?? document.body;
    const page = layer.querySelector('main');
    const scrolls = page && getComputedStyle(page).overflowY === 'auto';
    const highest = Math.max(
      page?.getBoundingClientRect().top ?? 0,
      parseFloat(getComputedStyle(layer).paddingTop),
    );
    const top = scrolls || 'docked' in notice.dataset ? undefined : clearBand(notice, highest);
    notice.toggleAttribute('data-docked', top === undefined);
    notice.style.top = top === undefined ? '' : `${top}px`;
    if (top === undefined)
      root.setProperty('--docked-notice', `calc(${notice.offsetHeight}px + var(--inset-bottom))`);
  }

  place();
  const timer = setInterval(place, LOOK_AGAIN_MS);
  return () => {
    clearInterval(timer);
    root.removeProperty('--docked-notice');
  };
};
