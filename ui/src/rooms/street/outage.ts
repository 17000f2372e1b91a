import type { StreetSource } from '~/bindings';
import { t } from '~/messages';

const says = t.street.bulletin;

/** How far the player's own "Try again" has got. */
export type Retry = 'asking' | 'done' | undefined;

export const nameOf = ({ settings }: StreetSource) => t.street.source[settings.source].name;

/** What to say of the sources that are on but not live: how old each one's topics are, and why. */
export function describeOutage(quiet: StreetSource[], now: number, retry: Retry): string {
  const isAsked = ({ polling, fault, pausedUntil }: StreetSource) =>
    polling || (retry === 'asking' && fault !== null && pausedUntil === null);
  const asked = quiet.filter(isAsked);
  const down = quiet.filter((source) => !isAsked(source) && source.fault !== null);
  const faults = [...new Set(down.flatMap(({ fault }) => fault ?? []))];
  const causes = [
    ...(asked.length > 0 ? [says.asking(asked.map(nameOf))] : []),
    ...faults.map((fault) => says.fault(down.filter((one) => one.fault === fault).map(nameOf), fault)),
  ];

  const ages = quiet.flatMap((source) =>
    source.heardAt === null ? [] : { name: nameOf(source), age: now - source.heardAt },
  );
  const news =
    quiet.length === 1 && causes.length === 1
      ? [...causes, ...ages.map(({ age }) => says.heard(age))]
      : [...(ages.length > 0 ? [says.heardFrom(ages)] : []), ...causes];
  return [...(retry ? outcomeOf(down, now) : []), ...news].join(' ');
}

function outcomeOf(down: StreetSource[], now: number): string[] {
  const pauses = down.flatMap((source) =>
    source.pausedUntil === null ? [] : says.paused(nameOf(source), source.pausedUntil - now),
  );
  return pauses.length < down.length ? [says.tried, ...pauses] : pauses;
}
