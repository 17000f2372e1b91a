import { expect, test } from 'vitest';
import { RAMP, arrowsOf, colourOf } from './heat';
import { momentsOf, snap, stepFrom, ticksOf } from './moments';
import { search } from './search';

const channels = (colour) => colour.match(/\d+/g).map(Number);

test('the ramp passes through its nine colours in small steps', () => {
  const hex = (colour) =>
    '#' +
    channels(colour)
      .map((value) => value.toString(16))
      .join('');
  expect(RAMP.map((_, index) => hex(colourOf(index * 25 - 100)))).toEqual(RAMP);
  for (let heat = -100; heat < 100; heat++) {
    const [from, to] = [heat, heat + 1].map(colourOf).map(channels);
    expect(Math.max(...from.map((value, index) => Math.abs(value - to[index])))).toBeLessThan(14);
  }
  expect([-100, -20, 5, 50].map(arrowsOf)).toEqual([-3, -1, 0, 2]);
});

test('search ignores case, accents, width and the order of words', () => {
  const topics = ['Café Noir', '#ガラス', '#カラス', 'C++ (again)'].map((title) => ({ title }));
  const found = (query) => search(topics, query).map(({ title }) => title);
  expect(found(' NOIR cafe')).toEqual(['Café Noir']);
  expect(found('ｶﾗｽ')).toEqual(['#カラス']);
  expect(found('c++ (')).toEqual(['C++ (again)']);
});

test('steps along the timeline pass over gaps and end in the present', () => {
  const moments = momentsOf(
    [
      [0, 60],
      [900, 900],
    ],
    30,
  );
  expect(moments).toEqual([0, 30, 60, 900]);
  expect([60, 500, 900].map((at) => stepFrom(moments, at, 1))).toEqual([900, 900, null]);
  expect([null, 900, 500, 0].map((at) => stepFrom(moments, at, -1))).toEqual([900, 60, 60, 0]);
  expect([880, 500].map((at) => snap(moments, at, 50))).toEqual([900, 500]);
});

test('the clock labels are round and few', () => {
  const start = new Date(2026, 1, 14, 9, 7).getTime();
  const ticks = ticksOf(start, start + 10 * 3_600_000, 4).map((tick) => new Date(tick));
  expect(ticks.map((tick) => tick.getHours() + tick.getMinutes() / 60)).toEqual([12, 15, 18]);
});
