import { isMobile } from '../system';
import type { Transport } from '../transport';
import { webShare } from '../web-share';
import { onBackButton } from './back-button';
import { send } from './backend';
import { onDrop, pickFile } from './files';
import { saveAll, savers } from './saving';

const arrivals = new Set<() => void>();

function listenIn<Listener>(listeners: Set<Listener>) {
  return (listener: Listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
}

async function offer(file: File): Promise<void> {
  await send({ is: 'offer', file });
  arrivals.forEach((listener) => listener());
}

onDrop(offer);
// A hidden tab may be closed without another event. Each screen reports its own failure to save.
document.addEventListener('visibilitychange', () => void (document.hidden && saveAll().catch(() => {})));

export const transport: Transport = {
  async call(command, args) {
    const picked = command === 'files.pick' ? await pickFile() : undefined;
    return send({ is: 'call', command, args: JSON.stringify(args), picked });
  },
  onArrival: listenIn(arrivals),
  onSuspend: listenIn(savers),
  onBackButton,
  shareText: webShare,
  canBuzz: isMobile && 'vibrate' in navigator,
  toggleFullScreen: document.fullscreenEnabled
    ? () =>
        document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
    : undefined,
};
