import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { isAndroid, isMobile } from './system';
import type { Transport } from './transport';
import { webShare } from './web-share';

const savers = new Set<() => unknown>();

/** Resolves to why some of the page's work is not saved, if any is not. */
async function saveAll(): Promise<string | undefined> {
  const results = await Promise.allSettled([...savers].map(async (save) => save()));
  const failed = results.find((result) => result.status === 'rejected');
  return failed && String(failed.reason?.message ?? failed.reason);
}

void listen('suspended', saveAll);
// The window stays open until it has this answer.
void listen('closing', async () => invoke('page_saved', { failure: await saveAll() }));

async function toggleFullScreen() {
  const window = (await import('@tauri-apps/api/window')).getCurrentWindow();
  await window.setFullscreen(!(await window.isFullscreen()));
}

export const transport: Transport = {
  call: (command, args) => invoke('call', { command, arguments: args }),

  canBuzz: isMobile,
  shareText: isAndroid ? (text) => invoke('share_text', { text }) : webShare,
  toggleFullScreen: isMobile ? undefined : toggleFullScreen,

  onArrival(listener) {
    const listening = listen('file-arrived', listener);
    return () => void listening.then((stop) => stop());
  },

  onSuspend(listener) {
    savers.add(listener);
    return () => savers.delete(listener);
  },

  onBackButton(listener) {
    if (!isAndroid) return () => {};
    const listening = onBackButtonPress(listener);
    return () => void listening.then((handle) => handle.unregister());
  },
};
