import type { Chore } from './protocol';
import { stall } from './stall.svelte';
import { remember } from './storage';

/** A browser may still be reading a download well after the click. */
const DOWNLOAD_MILLIS = 60_000;

export function doChore(chore: Chore): void {
  switch (chore.is) {
    case 'download': {
      const href = URL.createObjectURL(chore.contents);
      Object.assign(document.createElement('a'), { href, download: chore.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
      break;
    }
    case 'keep-settings':
      remember('caper.settings', chore.json);
      break;
    case 'open-url':
      open(chore.url, '_blank', 'noopener,noreferrer');
      break;
    case 'stall':
      stall.isShown = chore.isWaiting;
      break;
    case 'buzz':
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(chore.millis);
  }
}
