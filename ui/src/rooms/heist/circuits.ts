import type { HeistCircuit, HeistWatch, HeistWiring } from '~/bindings';

/** Red and gold mean danger and reward, so only the alarm has one of them. */
export const CIRCUIT_COLOURS: Record<HeistCircuit, string> = {
  a: '#4fc0ff',
  b: '#9bdc4a',
  c: '#ff8fd2',
  d: '#b79cff',
  alarm: '#e8483a',
};

export const circuitsOf = ({ when, unless }: HeistWiring = {}): HeistCircuit[] =>
  [when, unless].filter((circuit) => circuit !== undefined);

/** Whether the alarm, or any switch of this circuit, shows as on. */
export function isLive({ alarms, levers, plates }: HeistWatch, circuit: HeistCircuit): boolean {
  if (circuit === 'alarm') return alarms.some(({ isRinging }) => isRinging);
  return [...levers, ...plates].some((it) => it.circuit === circuit && it.isOn);
}

/** Whether something so wired waits for nothing but the alarm. */
export const awaitsAlarm = (watch: HeistWatch, { when, unless }: HeistWiring = {}) =>
  when === 'alarm' && !isLive(watch, when) && !(unless && isLive(watch, unless));
