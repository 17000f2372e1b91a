// How a daily job went, in terms that give none of it away.

import type { AttemptView, DailyAttempt, Edge, StageResult } from '~/bindings';
import { details, list, t } from '~/messages';
import { formatTime } from '~/play/clock';
import { noonOn } from '~/shared/jobs/date';
import { totalMillis } from '../results';

export interface DailyResult extends DailyAttempt {
  stages: StageResult[];
  /** How many of the job's own it has. */
  stars: number;
}

/** They differ in shape, so they need no colour. */
const MARKS: Record<Edge, string> = { ahead: '💎', even: '💰', behind: '🚨' };

/** Nothing, unless `file` is of a finished daily job. */
export function resultOf({ daily, stages, stars }: AttemptView): DailyResult | undefined {
  if (!daily || !stars) return undefined;
  return {
    ...daily,
    stages: stages.flatMap(({ result }) => result ?? []),
    stars: stars.filter(Boolean).length,
  };
}

/** The words that the text and the picture share. */
export function factsOf({ stages, streak, isLate, isRepeat }: DailyResult) {
  const text = t.daily.post;
  const hinted = stages.flatMap(({ assisted }, index) => (assisted ? String(index + 1) : []));
  return {
    time: formatTime(totalMillis(stages)),
    streak: isLate ? text.late : t.jobs.streak({ days: streak }),
    help: details(text.hints({ count: hinted.length, stages: list(hinted) }), isRepeat && text.repeat),
  };
}

/** The text to post. */
export function postOf(result: DailyResult): string {
  const { date, stages } = result;
  const { time, streak, help } = factsOf(result);
  const clean = stages.filter(({ edge }) => edge === 'ahead').length;
  return [
    t.daily.post.title({ date: noonOn(date).getTime() }),
    stages.map(({ edge }) => MARKS[edge]).join(''),
    details(t.daily.post.clean({ clean, stages: stages.length }), time),
    details(streak, help),
  ].join('\n');
}
