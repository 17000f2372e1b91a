import { expect, test } from 'vitest';
import { t } from '~/messages';
import { captionFor, slipAfter } from './coach';

const { captions } = t.safe;
const scene = { wheels: 3, aid: 'graph', turn: 1000, tolerance: 20 };

/** A row's readings, with a deep pinch at each of `gates`, and a shallow one at 5. */
const row = (...gates: number[]) =>
  Array.from({ length: 100 }, (_, number) => (gates.includes(number) ? 48 : number === 5 ? 24 : 0));

/** The caption on the fully drawn graph of 62, 24, 40, with the last `turning` wheels in hand. */
function onGraph(way: 'clockwise' | 'back', positions: number[], turning: number, slip?) {
  const wheels = positions.map((position, wheel) => ({
    position,
    // Wheel 2 is driven back, so a pin that touches it has a whole turn to go clockwise.
    slack: (position - positions[wheel + 1] + 1000) % 1000 || (wheel === 1 ? 1000 : 0),
  }));
  const graph = [row(40), row(24, 40), row(62, 24, 40)];
  const view = { wheels, turning, clockwise: way === 'clockwise', graph, travel: 5000, set: 0, pullsLeft: 2 };
  return captionFor(scene, view, null, slip);
}

test('an expert lock is talked through in the order of its wheels, with no sign that one is set', () => {
  expect(onGraph('clockwise', [500, 500, 500], 3)).toBe(captions.newPinch({ wheel: 1, below: 2 }));
  expect(onGraph('clockwise', [620, 620, 620], 3)).toBe(captions.newPinch({ wheel: 1, below: 2 }));
  expect(onGraph('back', [620, 620, 620], 0)).toBe(captions.marker({ wheel: 2 }));
  expect(onGraph('back', [620, 620, 810], 1)).toBe(captions.marker({ wheel: 2 }));
  expect(onGraph('back', [620, 300, 300], 2)).toBe(captions.newPinch({ wheel: 2, below: 3 }));
  expect(onGraph('back', [620, 220, 220], 2)).toBe(captions.newPinch({ wheel: 2, below: 3 }));
  expect(onGraph('clockwise', [620, 240, 240], 0)).toBe(captions.marker({ wheel: 3 }));
  expect(onGraph('clockwise', [620, 240, 300], 1)).toBe(captions.lastPinch({ wheel: 3 }));
  expect(onGraph('clockwise', [620, 240, 400], 1)).toBe(captions.lastPinch({ wheel: 3 }));
});

test('a wheel that is carried past its pinch is to be caught again, also after a pull in vain', () => {
  const rattle = { event: { is: 'rattle' }, view: { travel: 5000 } };
  expect(onGraph('back', [620, 219, 219], 2)).toBe(captions.pastPinch({ wheel: 2 }));
  expect(onGraph('clockwise', [620, 150, 150], 0)).toBe(captions.marker({ wheel: 2 }));
  expect(onGraph('clockwise', [620, 150, 400], 1, rattle)).toBe(captions.marker({ wheel: 2 }));
  expect(onGraph('clockwise', [620, 200, 200], 2)).toBe(captions.newPinch({ wheel: 2, below: 3 }));
  expect(onGraph('clockwise', [620, 240, 421], 1, rattle)).toBe(captions.pastPinch({ wheel: 3 }));
  expect(onGraph('back', [700, 700, 240], 1)).toBe(captions.marker({ wheel: 1 }));
});

test('the order to turn back stays until it is heeded', () => {
  const lock = { ...scene, aid: 'stethoscope' };
  const view = { wheels: [{}, {}, {}], turning: 2, clockwise: false, travel: 3000, set: 1, pullsLeft: 3 };
  const slip = { event: { is: 'overshot', wheel: 1 }, view };
  expect(captionFor(lock, { ...view, travel: 3600 }, null, slip)).toBe(captions.comeBack({ wheel: 2 }));
  for (const is of ['tock', 'rattle']) expect(slipAfter({ is }, view, slip)).toBe(slip);
  expect(captionFor(lock, { ...view, travel: 3100, turning: 0, clockwise: true }, null, slip)).toBe(
    captions.lamp({ wheel: 2 }),
  );
});
