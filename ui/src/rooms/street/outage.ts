import type { StreetSource } from '~/bindings';
import { formatMessage, list, sentences, t } from '~/messages';
import { formatAgo, formatWait } from './times';

const says = t.street.status;

/** How far the player's own "Try again" has got. */
export type Retry = 'asking' | 'done' | undefined;

const nameOf = ({ settings }: StreetSource) => t.street.source[settings.source].name;
/** Why the last request failed, in the player's language. */
export const faultOf = ({ faultText }: Pick<StreetSource, 'faultText'>) =>
  faultText && formatMessage(faultText);
export const namesOf = (sources: StreetSource[]) => list(sources.map(nameOf));

/** What to say of the sources that are on but not live: how old each one's topics are, and why. */
export function describeOutage(quiet: StreetSource[], now: number, retry: Retry): string {
  const isAsked = ({ polling, faultText, pausedUntil }: StreetSource) =>
    polling || (retry === 'asking' && faultText !== null && pausedUntil === null);
  const asked = quiet.filter(isAsked);
  const down = quiet.filter((source) => !isAsked(source) && source.faultText !== null);
  const faults = [...new Set(down.flatMap((source) => faultOf(source) ?? []))];
  const causes = [
    ...(asked.length > 0 ? [says.asking({ names: namesOf(asked) })] : []),
    ...faults.map((fault) =>
      says.fault({ names: namesOf(down.filter((one) => faultOf(one) === fault)), cause: fault }),
    ),
  ];

  const ages = quiet.flatMap((source) =>
    source.heardAt === null ? [] : { name: nameOf(source), ago: formatAgo(now - source.heardAt) },
  );
  const news =
    quiet.length === 1 && causes.length === 1
      ? [...causes, ...ages.map(says.heard)]
      : [
          ...(ages.length > 0 ? [says.heardFrom({ sources: list(ages.map(says.sourceHeard)) })] : []),
          ...causes,
        ];
  return sentences(...(retry ? outcomeOf(down, now) : []), ...news);
}

function outcomeOf(down: StreetSource[], now: number): string[] {
  const pauses = down.flatMap((source) =>
    source.pausedUntil === null
      ? []
      : says.paused({ name: nameOf(source), wait: formatWait(source.pausedUntil - now) }),
  );
  return pauses.length < down.length ? [says.tried, ...pauses] : pauses;
}
