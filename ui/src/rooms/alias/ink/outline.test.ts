import { expect, test } from 'vitest';
import { distanceToSegment } from '~/gestures';
import { outlineOf, pack, simplify, unpack } from './outline';

const spiral = Array.from({ length: 150 }, (_, step) => ({
  x: 350 + Math.cos(step / 14) * (30 + step),
  y: 350 + Math.sin(step / 14) * (30 + step),
  pressure: 0.5 + Math.sin(step / 20) * 0.4,
}));

test('a stored stroke has fewer corners, and its edge stays within the tolerance', () => {
  const drawn = outlineOf(spiral, 11, 0.1);
  const stored = unpack(pack(simplify(drawn, 0.23)));
  const strays = drawn.map((corner) =>
    Math.min(...stored.map((to, index) => distanceToSegment(corner, stored.at(index - 1), to))),
  );
  expect(stored.length).toBeLessThan(drawn.length * 0.7);
  // Rounding to tenths adds up to 0.071.
  expect(Math.max(...strays)).toBeLessThan(0.23 + 0.071);
});

test('the smallest dot and the shortest dash keep an area', () => {
  const at = { x: 9, y: 9, pressure: 0 };
  for (const samples of [[at], [at, { ...at, x: 9.3 }]]) {
    expect(simplify(outlineOf(samples, 5, 0.1), 0.23).length).toBeGreaterThanOrEqual(3);
  }
});
