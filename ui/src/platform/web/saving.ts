import { send } from './backend';

/** What the screens do to save their work. */
export const savers = new Set<() => unknown>();

let hasFailed = false;

/** Saves what the page holds, and then what the backend does. It rejects if any of that fails. */
export async function saveAll(): Promise<void> {
  const inPage = await Promise.allSettled([...savers].map(async (save) => save()));
  const inBackend = await Promise.allSettled([send({ is: 'save-all' })]);
  const failed = [...inPage, ...inBackend].find((result) => result.status === 'rejected');
  hasFailed = failed !== undefined;
  if (failed) throw failed.reason;
}

/** Whether the last `saveAll` left work that is only in memory. */
export const hasUnsavedWork = (): boolean => hasFailed;
