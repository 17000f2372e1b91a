// Titles, stories and default names are English in files, and so in replies. This finds their messages.

import type { FluentResource } from '@fluent/bundle';
import type { Message } from '~/bindings';

/** Gives the function that finds which of `entries` has some English. An entry has one gap at most. */
export function recogniser(entries: FluentResource['body']): (english: string) => Message | undefined {
  const whole = new Map<string, string>();
  const gapped: { key: string; gap: string; before: string; after: string }[] = [];
  for (const { id: key, value } of entries) {
    if (typeof value === 'string') whole.set(value, key);
    else
      value?.forEach((part, at) => {
        if (typeof part === 'string' || part.type !== 'var') return;
        const words = (parts: unknown[]) => parts.join('');
        gapped.push({
          key,
          gap: part.name,
          before: words(value.slice(0, at)),
          after: words(value.slice(at + 1)),
        });
      });
  }
  return (english) => {
    const key = whole.get(english);
    if (key) return { key, args: {} };
    const found = gapped.find(({ before, after }) => english.startsWith(before) && english.endsWith(after));
    if (!found) return undefined;
    const text = english.slice(found.before.length, english.length - found.after.length);
    // A name may itself be a default, but a seed is never translated.
    return {
      key: found.key,
      args: { [found.gap]: found.gap === 'name' ? { key: 'verbatim', args: { text } } : text },
    };
  };
}
