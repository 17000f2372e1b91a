import type { Transport } from './transport';

/** The player closed the sheet, or tapped again while it was open. */
const HARMLESS = ['AbortError', 'InvalidStateError'];

async function share(text: string): Promise<void> {
  try {
    await navigator.share(text.startsWith('http') ? { url: text } : { text });
  } catch (error) {
    if (!(error instanceof DOMException && HARMLESS.includes(error.name))) throw error;
  }
}

/** A transport's `shareText`, if the browser or web view has a share sheet. Node 20 has no `navigator`. */
export const webShare: Transport['shareText'] = 'share' in (globalThis.navigator ?? {}) ? share : undefined;
