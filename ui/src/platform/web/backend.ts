import moduleAddress from '#wasm/backend_bg.wasm?url';
import restAddress from '#wasm/backend_rest.wasm?url';
import { doChore, storedSettings } from './chores';
import { compile } from './compile';
import { Connection } from './connection';
import type { Request } from './protocol';

const FOLDER = 'caper';
/** Long enough for the first screen to have had the network to itself. */
const MILLIS_BEFORE_REST = 1000;

let running: { connection: Connection; opened: Promise<unknown> } | undefined;

/** Sends a request to the backend. It is started on first use, and again if it has crashed. */
export async function send(request: Request): Promise<unknown> {
  if (!running || running.connection.hasEnded) {
    const connection = new Connection(doChore);
    running = { connection, opened: open(connection) };
  }
  const { connection, opened } = running;
  await opened;
  return connection.send(request);
}

async function open(connection: Connection): Promise<void> {
  try {
    const [module, hasFiles] = await Promise.all([compile(moduleAddress), keepsFiles()]);
    const [folder, site] = [hasFiles ? FOLDER : undefined, new URL('.', location.href).href];
    await connection.send({ is: 'open', module, folder, site, settings: storedSettings() });
    setTimeout(() => void sendRest(connection), MILLIS_BEFORE_REST);
  } catch (error) {
    connection.end(String(error));
    throw error;
  }
}

/** If this fails, the worker downloads the rest itself when a command needs it. */
async function sendRest(connection: Connection): Promise<void> {
  await compile(restAddress)
    .then((module) => connection.send({ is: 'link-rest', module }))
    .catch(() => {});
}

/** Plain HTTP and some private windows have no private file system. */
async function keepsFiles(): Promise<boolean> {
  try {
    return Boolean(await navigator.storage.getDirectory());
  } catch {
    return false;
  }
}
