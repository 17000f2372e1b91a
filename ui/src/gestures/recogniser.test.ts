import { expect, test } from 'vitest';
import { coast } from './motion';
import { Recogniser } from './recogniser';

const ALL = 'press tap doubleTap hold dragStart drag dragEnd release cancel pinchStart pinch pinchEnd'.split(
  ' ',
);

function listen(names = ALL, options = {}) {
  const calls = [];
  const handlers = Object.fromEntries(names.map((name) => [name, (...args) => calls.push({ name, args })]));
  return {
    recogniser: new Recogniser(handlers, options),
    names: () => calls.map((call) => call.name),
    all: (name) => calls.filter((call) => call.name === name).map((call) => call.args),
  };
}

const at = (x, y, time, id = 1) => ({ x, y, time, id });

test('a shaky tap is a tap where the finger landed', () => {
  const { recogniser, names, all } = listen();
  recogniser.down(at(50, 50, 0));
  recogniser.move(at(57, 44, 40));
  recogniser.up(at(57, 44, 80));
  expect(names()).toEqual(['press', 'tap', 'release']);
  expect(all('tap')[0][0]).toMatchObject({ x: 50, y: 50 });
});

test('two quick taps are a double tap only where one is wanted', () => {
  for (const [wanted, expected] of [
    [
      ['tap', 'doubleTap'],
      ['tap', 'doubleTap'],
    ],
    [['tap'], ['tap', 'tap']],
  ]) {
    const { recogniser, names } = listen(wanted);
    for (const time of [0, 200]) {
      recogniser.down(at(5, 5, time));
      recogniser.up(at(5, 5, time + 50));
    }
    expect(names()).toEqual(expected);
  }
});

test('a resting finger holds again and again, and then is no tap', () => {
  const { recogniser, names } = listen(['tap', 'hold']);
  recogniser.down(at(5, 5, 0));
  for (const time of [300, 450, 600, 900]) recogniser.wait(time);
  recogniser.up(at(5, 5, 950));
  expect(names()).toEqual(['hold', 'hold']);
});

test('a drag loses no distance, and flings only if the finger was still moving', () => {
  for (const [liftTime, fling] of [
    [100, 1],
    [400, 0],
  ]) {
    const { recogniser, all } = listen();
    recogniser.down(at(0, 0, 0));
    for (let time = 10; time <= 100; time += 10) recogniser.move(at(time, 0, time));
    recogniser.up(at(100, 0, liftTime));
    expect(all('drag').reduce((sum, [, delta]) => sum + delta.x, 0)).toBe(100);
    expect(all('dragEnd')[0][1].x).toBeCloseTo(fling);
  }
});

test('a second finger takes back the first, and the one left over does nothing', () => {
  const { recogniser, names, all } = listen();
  recogniser.down(at(0, 0, 0));
  recogniser.down(at(100, 0, 20, 2));
  recogniser.move(at(200, 0, 40, 2));
  recogniser.up(at(200, 0, 60, 2));
  recogniser.move(at(90, 90, 80));
  recogniser.up(at(90, 90, 100));
  expect(names()).toEqual(['press', 'cancel', 'pinchStart', 'pinch', 'pinchEnd']);
  expect(all('pinch')[0][0]).toMatchObject({ scale: 2, pan: { x: 50, y: 0 } });
});

test('a twist adds up through whole turns without a jump', () => {
  const { recogniser, all } = listen();
  recogniser.down(at(0, 0, 0));
  recogniser.down(at(100, 0, 0, 2));
  for (let step = 1; step <= 72; step++) {
    const angle = (step * Math.PI) / 18;
    recogniser.move(at(100 * Math.cos(angle), 100 * Math.sin(angle), step, 2));
  }
  for (const [{ twist }] of all('pinch')) expect(twist).toBeCloseTo(Math.PI / 18);
});

test('a cancelled drag ends with no fling', () => {
  const { recogniser, names } = listen(['dragEnd', 'cancel', 'tap']);
  recogniser.down(at(0, 0, 0));
  recogniser.move(at(80, 0, 10));
  recogniser.cancel();
  recogniser.up(at(80, 0, 20));
  expect(names()).toEqual(['cancel']);
});

test('coasting goes equally far at any frame rate', () => {
  const first = coast(2, 16);
  expect(first.moved + coast(first.speed, 17).moved).toBeCloseTo(coast(2, 33).moved);
});
