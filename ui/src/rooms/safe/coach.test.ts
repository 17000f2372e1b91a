import { expect, test } from 'vitest';
import { t } from '~/messages';
import { captionFor } from './coach';

const { captions } = t.safe;
const scene = { wheels: 3, aid: 'graph', turn: 1000 };

/** The caption on a fully drawn graph, with the last `turning` wheels in hand. */
function onGraph(positions: number[], turning: number) {
  const wheels = positions.map((position) => ({ position }));
  return captionFor(
    scene,
    { wheels, turning, graph: [[1], [1], [1]], travel: 5000, set: 0, pullsLeft: 3 },
    null,
  );
}

test('an expert lock is talked through in the order of its wheels, not the order in which they are caught', () => {
  expect(onGraph([620, 620, 620], 3)).toBe(captions.newPinch(1));
  expect(onGraph([620, 620, 620], 0)).toBe(captions.marker(2));
  expect(onGraph([620, 620, 810], 1)).toBe(captions.marker(2));
  expect(onGraph([620, 240, 240], 2)).toBe(captions.newPinch(2));
  expect(onGraph([620, 240, 240], 0)).toBe(captions.marker(3));
  expect(onGraph([620, 240, 100], 1)).toBe(captions.lastPinch(3));
});

test('the order to turn back stays until it is heeded', () => {
  const lock = { ...scene, aid: 'stethoscope' };
  const view = { wheels: [{}, {}, {}], turning: 2, clockwise: false, travel: 3000, set: 1, pullsLeft: 3 };
  const slip = { event: { is: 'overshot', wheel: 1 }, view };
  expect(captionFor(lock, { ...view, travel: 3600 }, null, slip)).toBe(captions.comeBack(2));
  expect(captionFor(lock, { ...view, travel: 3100, turning: 0, clockwise: true }, null, slip)).toBe(
    captions.lamp(2),
  );
});
