import type { Transport } from '../../ui/src/platform/transport';
import { webShare } from '../../ui/src/platform/web-share';

function onWindowEvent(name: string) {
  return (listener: () => void) => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  };
}

export const transport: Transport = {
  async call(command, args) {
    const response = await fetch(`/call/${command}`, { method: 'POST', body: JSON.stringify(args) });
    const { reply, failure } = await response.json();
    if (failure) throw failure;
    return reply;
  },
  onArrival: onWindowEvent('file-arrived'),
  onBackButton: onWindowEvent('back-button'),
  onSuspend: onWindowEvent('suspended'),
  canBuzz: true,
  shareText: webShare,
  toggleFullScreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
};
