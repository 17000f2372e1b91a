import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import { isAndroid, isMobile } from './system';
import type { Transport } from './transport';

const onEvent = (name: string) => (listener: () => void) => {
  const listening = listen(name, listener);
  return () => void listening.then((stop) => stop());
};

async function toggleFullScreen() {
  const window = (await import('@tauri-apps/api/window')).getCurrentWindow();
  await window.setFullscreen(!(await window.isFullscreen()));
}

export const transport: Transport = {
  call: (command, args) => invoke('call', { command, arguments: args }),

  onArrival: onEvent('file-arrived'),
  onSuspend: onEvent('suspended'),
  canBuzz: isMobile,
  toggleFullScreen: isMobile ? undefined : toggleFullScreen,

  onBackButton(listener) {
    if (!isAndroid) return () => {};
    const listening = onBackButtonPress(listener);
    return () => void listening.then((handle) => handle.unregister());
  },
};
