import { expect, test } from 'vitest';
import { Clock, formatTime } from './clock';

test('the clock runs only while nothing holds it, and waits at its limit', () => {
  let time = 0;
  const clock = new Clock(10, () => time);
  time = 1000;
  const releases = [clock.hold(), clock.hold()];
  time = 5000;
  releases[0]();
  time = 6000;
  expect(clock.read()).toBe(10);

  releases[1]();
  time = 6500;
  expect(clock.read()).toBe(15);

  clock.limit = 20;
  time = 60_000;
  expect(clock.read()).toBe(20);
  clock.limit = 99;
  time = 60_100;
  expect(clock.read()).toBe(21);
});

test('times read as on a stopwatch', () => {
  expect([formatTime(0), formatTime(67_499), formatTime(67_499, true)]).toEqual(['0:00', '1:07', '1:07.4']);
});
