import type { SafeAid } from '~/bindings';

export const brass = { shine: '#fff6d6', light: '#ecca7c', mid: '#c8963a', dark: '#8a6020' };
export const steel = { light: '#d5dae4', mid: '#8d97ab', dark: '#4d5872' };
export const rubber = '#d9705a';

export interface Paint {
  door: string;
  body: string;
}

const PAINTS = new Map<string, Paint>([
  ['cutaway', { door: '#2a8d81', body: '#17594f' }],
  ['stethoscope', { door: '#7583a3', body: '#434e6b' }],
  ['graph', { door: '#5d3f6b', body: '#37243f' }],
  ['clues', { door: '#56713f', body: '#324526' }],
  ['patrol', { door: '#3d5c96', body: '#22365c' }],
]);

/** Each kind of lock comes in its own enamel. */
export function paintOf(aid: SafeAid, variety?: string): Paint {
  return PAINTS.get(variety ?? aid) ?? { door: steel.mid, body: steel.dark };
}
