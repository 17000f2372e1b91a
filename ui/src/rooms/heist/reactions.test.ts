import { expect, test } from 'vitest';
import { SETTINGS } from './art/settings';
import { reactionsTo } from './reactions';

const NONE = { guards: [], cameras: [], lasers: [], dogs: [], alarms: [], levers: [], blackouts: [] };

/** A plate at 2,1 raises a shutter. */
const moment = (thief, isOn) => ({
  thief,
  watch: {
    ...NONE,
    plates: [{ at: [2, 1], circuit: 'a', isOn }],
    shutters: [{ at: [5, 5], wiring: { unless: 'a' }, isShut: !isOn }],
  },
});

/** The sounds as the plate goes down, with a guard on `round` and the thief stepping to `thief`. */
function soundsOf(round, thief) {
  const step = {
    scene: { patrols: [round], alarmPatrols: [[]] },
    before: moment([2, 2], false),
    now: moment(thief, true),
  };
  return reactionsTo([{ is: 'circuit', circuit: 'a', isLive: true }], step).filter(({ sound }) => sound);
}

const [PLATE, BESIDE, AWAY] = [
  [2, 1],
  [1, 1],
  [2, 3],
];

test('a plate and its shutter are silent under a patrol', () => {
  expect(soundsOf([BESIDE, PLATE], AWAY)).toEqual([]);
});

test('they are heard under the thief, and under a guard who does not patrol there', () => {
  expect(soundsOf([BESIDE, PLATE], PLATE)).toHaveLength(2);
  expect(soundsOf([BESIDE], AWAY)).toHaveLength(2);
  expect(soundsOf([PLATE], AWAY)).toHaveLength(2);
});

test('each place has a getaway that sounds like no other', () => {
  const now = moment(AWAY, false);
  const rides = Object.keys(SETTINGS).map((setting) => {
    const scene = { patrols: [], alarmPatrols: [], look: { setting } };
    return reactionsTo([{ is: 'escaped' }], { scene, before: now, now })[0].sound.voices;
  });
  expect(new Set(rides.map((voices) => JSON.stringify(voices))).size).toBe(rides.length);
});
