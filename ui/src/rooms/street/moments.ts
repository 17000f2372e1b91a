/** The timeline's arithmetic. A moment is the time of one snapshot, and a span is an unbroken run of them. */

const MINUTE = 60_000;
/** A time-lapse shows at most this many moments, however long the day has been. */
const LAPSE_MOMENTS = 100;
const TICK_MINUTES = [2, 5, 15, 30, 60, 120, 180, 360, 720];

export type Span = [first: number, last: number];

export function momentsOf(spans: Span[], step: number): number[] {
  return spans.flatMap(([first, last]) =>
    Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step),
  );
}

/** The moment `count` places on from `at`, passing over gaps. `null` is the present, after the last. */
export function stepFrom(moments: number[], at: number | null, count: number): number | null {
  const place = at === null ? moments.length : moments.findLastIndex((moment) => moment <= at);
  const isInGap = at !== null && moments[place] !== at;
  return moments[Math.max(place + count + (isInGap && count < 0 ? 1 : 0), 0)] ?? null;
}

export function lapseStride(moments: number[]): number {
  return Math.ceil(moments.length / LAPSE_MOMENTS);
}

/** The moment nearest to `at` if one is within `reach`, since a finger is wider than a mark. */
export function snap(moments: number[], at: number, reach: number): number {
  const gap = (moment: number) => Math.abs(moment - at);
  const nearest = moments.reduce((best, moment) => (gap(moment) < gap(best) ? moment : best), Infinity);
  return gap(nearest) <= reach ? nearest : Math.round(at);
}

/** At most `most` round times of the local day, from `start` to `end`. */
export function ticksOf(start: number, end: number, most: number): number[] {
  const minutes = TICK_MINUTES.find((minutes) => (end - start) / (minutes * MINUTE) < most);
  if (!minutes) return [];
  const [every, offset] = [minutes * MINUTE, new Date(end).getTimezoneOffset() * MINUTE];
  const first = Math.ceil((start - offset) / every) * every + offset;
  return momentsOf([[first, end]], every);
}
