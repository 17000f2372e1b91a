import { coast } from '~/gestures';

/** A way for the dial to move by itself. It depends on time alone, so every frame rate ends alike. */
export interface Motion {
  /** How many turns it has made after `ms`, clockwise if positive. */
  turnsAfter(ms: number): number;
  lastsMs: number;
}

/** In turns a millisecond. A finger that lifts below `least` meant to stop there. */
const FLING = { least: 0.0006, most: 0.004, rest: 0.00004 };
const FLING_DECAY_MS = 380;

/** A key's first nudge in turns, and its speed once held in turns a millisecond. */
const KEY_PACES = {
  crawl: { nudge: 0.01, speed: 0.0001 },
  creep: { nudge: 0.01, speed: 0.0002 },
  spin: { nudge: 0.1, speed: 0.0012 },
};
const KEY_DELAY_MS = 220;

const KEYS: Record<string, Motion> = {
  ArrowRight: held('creep', 1),
  ArrowLeft: held('creep', -1),
  ArrowUp: held('spin', 1),
  ArrowDown: held('spin', -1),
};

/** Slow enough for a watchman at the door. */
const SHIFTED_KEYS: Record<string, Motion> = { ArrowRight: held('crawl', 1), ArrowLeft: held('crawl', -1) };

/** How the dial coasts when let go at `speed` turns a millisecond, if it does. */
export function flung(speed: number): Motion | undefined {
  if (Math.abs(speed) < FLING.least) return undefined;
  const pace = Math.min(Math.abs(speed), FLING.most);
  const lastsMs = FLING_DECAY_MS * Math.log(pace / FLING.rest);
  return {
    turnsAfter: (ms) => Math.sign(speed) * coast(pace, Math.min(ms, lastsMs), FLING_DECAY_MS).moved,
    lastsMs,
  };
}

/** How the dial moves while `key` is down, if it does. */
export function keyed(key: string, isShifted: boolean): Motion | undefined {
  return (isShifted && SHIFTED_KEYS[key]) || KEYS[key];
}

function held(pace: keyof typeof KEY_PACES, way: number): Motion {
  const { nudge, speed } = KEY_PACES[pace];
  return { turnsAfter: (ms) => way * (nudge + speed * Math.max(ms - KEY_DELAY_MS, 0)), lastsMs: Infinity };
}
