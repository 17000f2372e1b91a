import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Transport } from './transport';

export const transport: Transport = {
  call: (command, args) => invoke('call', { command, arguments: args }),

  onArrival(listener) {
    const listening = listen('file-arrived', listener);
    return () => void listening.then((stop) => stop());
  },

  onBackButton(listener) {
    if (!navigator.userAgent.includes('Android')) return () => {};
    const listening = onBackButtonPress(listener);
    return () => void listening.then((handle) => handle.unregister());
  },
};
