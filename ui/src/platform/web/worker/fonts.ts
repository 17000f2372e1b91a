import { download } from './download';

const FONTS = import.meta.glob<string>('#wasm/*.ttf', { query: '?url', import: 'default', eager: true });

/** For the text in an imported drawing. */
export function loadFonts(): Uint8Array[] {
  return Object.values(FONTS).map(download);
}
