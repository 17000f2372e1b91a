import { expect, test } from 'vitest';
import { t } from '~/messages';
import { captionFor, slipAfter, uncoachedCaption } from './coach';

const { captions } = t.safe;
const scene = { wheels: 3, aid: 'graph', turn: 1000, tolerance: 20 };

/** The caption on a fully drawn graph, with the last `turning` wheels in hand. */
function onGraph(turning: number, astray?: { wheel: number; isPast?: boolean }, slip?) {
  const view = { wheels: [{}, {}, {}], turning, astray, graph: [[0]], travel: 5000, set: 0, pullsLeft: 2 };
  return captionFor(scene, view, null, slip);
}

const rattle = { event: { is: 'rattle' }, view: { travel: 5000 } };

test('an expert lock is talked through in the order of its wheels, with no sign that one is set', () => {
  expect(onGraph(3, { wheel: 0 })).toBe(captions.newPinch({ wheel: 1, below: 2 }));
  expect(onGraph(3, { wheel: 1 })).toBe(captions.newPinch({ wheel: 1, below: 2 }));
  expect(onGraph(1, { wheel: 1 })).toBe(captions.marker({ wheel: 2 }));
  expect(onGraph(2, { wheel: 1 })).toBe(captions.newPinch({ wheel: 2, below: 3 }));
  expect(onGraph(1, { wheel: 2 })).toBe(captions.lastPinch({ wheel: 3 }));
  expect(onGraph(1)).toBe(captions.lastPinch({ wheel: 3 }));
});

test('a wheel that is carried past its pinch is to be caught again, also after a pull in vain', () => {
  expect(onGraph(2, { wheel: 1, isPast: true })).toBe(captions.pastPinch({ wheel: 2 }));
  expect(onGraph(1, { wheel: 1 }, rattle)).toBe(captions.marker({ wheel: 2 }));
  expect(onGraph(1, { wheel: 2, isPast: true }, rattle)).toBe(captions.pastPinch({ wheel: 3 }));
});

test('without the coach, only a pull in vain displaces the tip', () => {
  const view = { travel: 5000, set: 3, pullsLeft: 2 };
  const overshot = { event: { is: 'overshot', wheel: 0 }, view };
  expect(uncoachedCaption(scene, view, 'A tip', overshot)).toBe('A tip');
  expect(uncoachedCaption(scene, view, 'A tip', rattle)).toBe(captions.rattled({ pulls: 2 }));
  expect(uncoachedCaption(scene, view, null)).toBe(captions.offer);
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
