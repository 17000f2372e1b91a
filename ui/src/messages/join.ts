import { locale } from './catalogue';
import { t } from './texts';

type Parts = (string | false | 0 | null | undefined)[];

function join(parts: Parts, pair: (two: { first: string; second: string }) => string): string {
  const [head = '', ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((first, second) => pair({ first, second }), head);
}

/** Whole sentences in a row, without those that are missing. */
export const sentences = (...parts: Parts) => join(parts, t.common.sentences);

/** Separate facts on one line, without those that are missing. */
export const details = (...parts: Parts) => join(parts, t.common.details);

/** "A, B, and C", or in the narrow style "A, B, C". */
export function list(items: string[], style: Intl.ListFormatStyle = 'long'): string {
  return new Intl.ListFormat(locale, { style }).format(items);
}

/** "A, B, or C". */
export function alternatives(items: string[]): string {
  return new Intl.ListFormat(locale, { type: 'disjunction' }).format(items);
}
