import type { Point } from '~/gestures';
import { isBoardKey } from '~/kit/keys';
import { dialogs } from '~/kit/notices.svelte';
import { cue, cues } from '~/sound';
import type { Pen } from '../ink/pen.svelte';
import { sounds } from '../sounds';
import type { Draft } from './draft.svelte';
import { SIDE, changed, clamp } from './place';
import type { View } from './view.svelte';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Each of these says whether it used the key. */
export function historyKey(event: KeyboardEvent, draft: Draft): boolean {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping || dialogs.top || !['z', 'y'].includes(key)) return false;
  if (key === 'y' || event.shiftKey) draft.redo();
  else draft.undo();
  cue(cues.press);
  return true;
}

export function gearKey(event: KeyboardEvent, draft: Draft): boolean {
  if (!isBoardKey(event) || !draft.piece) return false;
  const pan = stepOf(event);
  if (pan) {
    draft.move((place) => changed(place, { pan }));
    draft.commit();
    cue(sounds.drop);
  } else if (event.key === 'Delete' || event.key === 'Backspace') {
    draft.takeOff();
    cue(sounds.takeOff);
  } else {
    return false;
  }
  return true;
}

export function inkKey(event: KeyboardEvent, pen: Pen, view: View): boolean {
  const step = stepOf(event);
  if (!isBoardKey(event) || !(step || event.key === ' ')) return false;
  const from = pen.nib ?? view.toUnits(view.middle);
  const along = (axis: 'x' | 'y') => clamp(from[axis] + (step?.[axis] ?? 0) / view.zoom, 0, SIDE);
  const nib = { x: along('x'), y: along('y'), pressure: 0.5 };
  pen.nib = nib;
  if (step) pen.move(nib);
  else if (event.repeat) return true;
  else if (pen.isDown) pen.up();
  else pen.down(nib);
  if (!pen.isDown) view.lookAt(nib);
  return true;
}

function stepOf({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const [arrow, units] = [ARROWS[key], shiftKey ? 2 : 10];
  return arrow && { x: arrow.x * units, y: arrow.y * units };
}
