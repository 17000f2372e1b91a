import { expect, test } from 'vitest';
import { PRIZES } from '~/shared/prizes';
import { drawing } from './art';
import { Plan, ROOFTOP } from './plan';

/** After `done` jobs of a campaign of `jobs`. The last of them is news. */
const after = (done: number, jobs = PRIZES.length) =>
  new Plan(
    PRIZES.slice(0, jobs).map((prize, at) => ({
      job: prize,
      title: prize,
      prize,
      isBack: at < done,
      isNew: at === done - 1,
    })),
  );

const scenery = (plan: Plan) =>
  [...ROOFTOP, ...plan.halls.flatMap((hall) => [...hall.scenery, ...(hall.foreground ?? [])])]
    .filter((thing) => plan.shows(thing))
    .map(({ art }) => drawing(art).url);
const visits = (plan: Plan) => plan.halls.flatMap((hall) => hall.visits).filter((it) => plan.shows(it));
const hooks = (plan: Plan) => plan.halls.flatMap((hall) => plan.hooksIn(hall));

test('every job changes the scenery, brings a visitor and has a hook', () => {
  expect(visits(after(0))).toEqual([]);
  for (const [at, prize] of PRIZES.entries()) {
    const [before, plan] = [after(at), after(at + 1)];
    expect(scenery(plan), prize).not.toEqual(scenery(before));
    expect(visits(plan).length, prize).toBeGreaterThan(visits(before).length);
    const news = hooks(plan).filter(({ treasure }) => treasure.isNew);
    expect(news.map(({ treasure }) => treasure.prize)).toEqual([prize]);
  }
});

test('the wing is there once the campaign has its jobs, and opens after the twelfth', () => {
  expect(after(12, 12).halls.some((hall) => hall.isInWing)).toBe(false);
  expect(after(0).halls.some((hall) => hall.isInWing)).toBe(true);
  expect([after(0), after(11), after(12)].map((plan) => hooks(plan).length)).toEqual([12, 12, 18]);
});
