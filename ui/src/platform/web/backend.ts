import moduleAddress from '#wasm/backend_bg.wasm?url';
import restAddress from '#wasm/backend_rest.wasm?url';
import { doChore } from './chores';
import { compile } from './compile';
import { Connection, DownloadError } from './connection';
import type { Request } from './protocol';
import { stall } from './stall.svelte';
import { hasFiles, recall } from './storage';

const FOLDER = 'caper';

let running: { connection: Connection; opened: Promise<unknown> } | undefined;
/** The requests that wait for a start. */
const waiting: (() => void)[] = [];

/** Opens the player's files. Only the tab that has the claim to them may. `onFailure` hears of a later crash. */
export async function startBackend(onFailure: (why: Error) => void): Promise<void> {
  let hasOpened = false;
  const connection = new Connection(doChore, (why) => hasOpened && onFailure(why));
  running = { connection, opened: open(connection) };
  await running.opened;
  hasOpened = true;
  for (const resume of waiting.splice(0)) resume();
}

/** Lets go of the player's files at once. No request opens them again. */
export function stopBackend(why: string): void {
  running?.connection.end(why);
  running = undefined;
  stall.isShown = false;
}

/** Sends a request to the backend. While it is stopped, this waits. */
export async function send(request: Request): Promise<unknown> {
  while (!running) await new Promise<void>((resume) => waiting.push(resume));
  const { connection, opened } = running;
  await opened;
  return connection.send(request);
}

async function open(connection: Connection): Promise<void> {
  try {
    const module = await compile(moduleAddress).catch((error: unknown) => {
      throw new DownloadError(String(error));
    });
    const [folder, site] = [(await hasFiles) ? FOLDER : undefined, new URL('.', location.href).href];
    await connection.send({ is: 'open', module, folder, site, settings: recall('caper.settings') });
  } catch (error) {
    connection.end(String(error));
    throw error;
  }
}

/** Downloads the second half of the backend's module. Until then, the worker does so when a command needs it. */
export async function sendRest(): Promise<void> {
  await send({ is: 'link-rest', module: await compile(restAddress) });
}
