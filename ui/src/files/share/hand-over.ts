/** Gives a link, a code or other text to the system, and says so if the system will not have it. */
import { notices } from '~/kit/notices.svelte';
import { t } from '~/messages';
import { shareText } from '~/platform';

export type TextWay = 'link' | 'code';

/** Resolves to whether the clipboard took it. */
export async function copy(way: TextWay | 'phrase' | 'result', text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notices.show({ text: t.files.ways[way].copied });
    return true;
  } catch {
    notices.show({ text: t.files.notCopied, isBad: true });
    return false;
  }
}

export async function send(text: string): Promise<void> {
  await shareText?.(text).catch(() => notices.show({ text: t.files.notSent, isBad: true }));
}
