import { expect, test } from 'vitest';
import { distanceToSegment } from '~/gestures';
import { layOut, outlineOf } from './layout';
import { looks } from './looks';
import { pathTo, segmentsOf, type Way } from './ways';

const way = (width: number, ...corners: [number, number][]): Way => ({
  width,
  spine: corners.map(([x, y]) => ({ x, y })),
});
const BENT = way(160, [500, 40], [500, 300], [170, 340], [170, 560], [830, 600], [830, 820]);
const BRANCH = way(130, [500, 580], [420, 950]);

test.each(Object.entries(looks))('the clutter of the %s lies clear of every way', (_, look) => {
  const { clutter } = layOut([BENT, BRANCH], [], 130, look);
  const clearances = clutter
    .flatMap(outlineOf)
    .flatMap((point) =>
      [BENT, BRANCH].flatMap(({ spine, width }) =>
        segmentsOf(spine).map(([from, to]) => distanceToSegment(point, from, to) - width / 2),
      ),
    );
  expect(clutter.length).toBeGreaterThan(6);
  expect(Math.min(...clearances)).toBeGreaterThan(5);
});

test('the arm follows the way as far as the item, and no further', () => {
  const held = { x: 200, y: 450 };
  expect(pathTo(BENT.spine, held)).toEqual([...BENT.spine.slice(0, 3), { x: 170, y: 450 }, held]);
});
