import { clamp, type Point } from '~/gestures';
import { STEPS, historyStep, isBoardKey } from '~/kit/keys';
import { SIDE } from '~/kit/portrait';
import { cue, cues } from '~/sound';
import type { Pen } from '../ink/pen.svelte';
import { sounds } from '../sounds';
import type { Draft } from './draft.svelte';
import { changed } from './place';
import type { View } from './view.svelte';

/** Each of these says whether it used the key. */
export function historyKey(event: KeyboardEvent, draft: Draft): boolean {
  const step = historyStep(event);
  if (!step || !(event.ctrlKey || event.metaKey) || !isBoardKey(event)) return false;
  draft[step]();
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
  const [arrow, units] = [key.startsWith('Arrow') ? STEPS[key.toLowerCase()] : undefined, shiftKey ? 2 : 10];
  return arrow && { x: arrow.x * units, y: arrow.y * units };
}
