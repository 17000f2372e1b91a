import { expect, test } from 'vitest';
import type { Edge, StageResult } from '~/bindings';
import { postOf, type DailyResult } from './result';

const stage = (edge: Edge, millis: number, assisted = false): StageResult => ({
  run: 'a-run',
  stars: [true, false, false],
  edge,
  millis,
  assisted,
});

const result: DailyResult = {
  date: '2027-01-04',
  twist: 'Barking Mad',
  streak: 5,
  isLate: false,
  isRepeat: false,
  stars: 1,
  stages: [
    stage('ahead', 60_000),
    stage('even', 7000, true),
    stage('behind', 120_000),
    stage('ahead', 60_000),
  ],
};

test('a post has each stage’s mark, the time, the streak and any hint, and nothing of the job', () => {
  const [title, ...lines] = postOf(result).split('\n');
  expect(title).toMatch(/^Caper daily, .*2027$/);
  expect(lines).toEqual(['💎💰🚨💎', '2 of 4 stages clean · 4:07', '5 days in a row · A hint in stage 2']);
});

test('a post owns up to a late or a second go', () => {
  expect(postOf({ ...result, isLate: true, isRepeat: true })).toMatch(/Played late.*Not the first go$/);
});

test('the longest post is under 280 characters, even counted in bytes', () => {
  const stages = Array.from({ length: 5 }, () => stage('ahead', 2 ** 48, true));
  const post = postOf({ ...result, date: '2027-09-30', streak: 2 ** 32, isRepeat: true, stages });
  expect(new TextEncoder().encode(post).length).toBeLessThan(280);
});
