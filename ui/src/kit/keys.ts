import type { Point } from '~/gestures';
import { dialogs } from './notices.svelte';

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** Steps across the screen, by a key's name in lower case. */
export const STEPS: Partial<Record<string, Point>> = {
  arrowleft: LEFT,
  arrowright: RIGHT,
  arrowup: UP,
  arrowdown: DOWN,
  a: LEFT,
  d: RIGHT,
  w: UP,
  s: DOWN,
};

/** The keys that work a slider, a tab or a switch. */
const CONTROL_KEYS = /^(Arrow.*|Page.*|Home|End| )$/;

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** Whether a key press is for the board: no dialog is open, and it does not type into or work a control. */
export function isBoardKey(event: KeyboardEvent): boolean {
  if (dialogs.top || event.defaultPrevented || isTyping(event)) return false;
  const { target, key } = event;
  if (target instanceof HTMLInputElement) return !CONTROL_KEYS.test(key);
  return !(target instanceof HTMLButtonElement && (key === 'Enter' || key === ' '));
}

/** A key for the board that is no shortcut of the system's. */
export function isPlainKey(event: KeyboardEvent): boolean {
  return isBoardKey(event) && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Z undoes, and Y or Shift+Z redoes. The caller says whether Ctrl must be held too. */
export function historyStep({ key, shiftKey }: KeyboardEvent): 'undo' | 'redo' | undefined {
  const name = key.toLowerCase();
  if (name !== 'z' && name !== 'y') return undefined;
  return name === 'y' || shiftKey ? 'redo' : 'undo';
}
