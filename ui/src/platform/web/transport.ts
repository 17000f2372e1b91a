import { isMobile } from '../system';
import type { Transport } from '../transport';
import { send } from './backend';
import { onDrop, pickFile } from './files';

const arrivals = new Set<() => void>();
const savers = new Set<() => unknown>();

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

/** Saves what the page holds, and then what the backend does. It rejects if any of that fails. */
async function saveAll(): Promise<void> {
  const saved = await Promise.allSettled([...savers].map(async (save) => save()));
  await send({ is: 'save-all' });
  const failed = saved.find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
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
  onBackButton: () => () => {},
  canBuzz: isMobile && 'vibrate' in navigator,
  toggleFullScreen: document.fullscreenEnabled
    ? () =>
        document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
    : undefined,
};
