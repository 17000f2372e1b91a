import { locale, t } from '~/messages';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** A length of time in the largest unit that it holds twice. */
export function spanOf(millis: number): { count: number; unit: 'minute' | 'hour' | 'day' } {
  if (millis < 2 * HOUR) return { count: Math.floor(millis / MINUTE), unit: 'minute' };
  if (millis < 2 * DAY) return { count: Math.floor(millis / HOUR), unit: 'hour' };
  return { count: Math.floor(millis / DAY), unit: 'day' };
}

function relative(millis: number, sign: 1 | -1): string {
  const { count, unit } = spanOf(millis);
  return new Intl.RelativeTimeFormat(locale).format(sign * count, unit);
}

/** As in "3 hours ago". */
export const formatAgo = (age: number) => (age < MINUTE ? t.street.justNow : relative(age, -1));

/** As in "in 5 minutes", rounded up to a whole minute. */
export const formatWait = (wait: number) => relative(Math.ceil(Math.max(wait, 1) / MINUTE) * MINUTE, 1);
