/** Gives a link or a code to the system, and says so if the system will not have it. */
import { notices } from '~/kit/notices.svelte';
import { t } from '~/messages';
import { shareText } from '~/platform';

export type TextWay = 'link' | 'code';

export async function copy(way: TextWay | 'phrase', text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.show({ text: t.files.ways[way].copied });
  } catch {
    notices.show({ text: t.files.notCopied, isBad: true });
  }
}

export async function send(text: string): Promise<void> {
  await shareText?.(text).catch(() => notices.show({ text: t.files.notSent, isBad: true }));
}
