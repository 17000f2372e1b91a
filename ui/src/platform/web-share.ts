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

/** A transport's `shareText`, if the browser or web view has a share sheet. */
export const webShare: Transport['shareText'] = 'share' in navigator ? share : undefined;
