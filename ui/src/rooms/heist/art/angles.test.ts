import { expect, test } from 'vitest';
import { shortWayRound } from './angles';

test('a torch turns the short way, past a full turn and back', () => {
  expect([90, 180, 270, 0, 315, 45].map(shortWayRound())).toEqual([90, 180, 270, 360, 315, 405]);
});
