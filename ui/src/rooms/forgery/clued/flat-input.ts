import { clamp, type GestureHandlers, type Point } from '~/gestures';
import { STEPS } from '~/kit/keys';
import { cue, cues } from '~/sound';
import { same, single } from '../model/grid';
import type { Controls } from './controls.svelte';
import { AXES } from './lines';
import { sounds } from './sounds';

/** In pixels. Cells of this size are not missed. */
const FINGER = 44;
/** In smaller cells, a tap this near an edge may have been meant for the neighbour. In cells. */
const DOUBTFUL_RIM = 0.13;
/** A finger that slips less than this many cells has only tapped, even if it crosses an edge. */
const SLIP = 0.6;
/** A finger that strays this many cells to the side of its line lets go of it. */
const LET_GO = 2.2;

/** Where the layer is drawn: the corner of its first cell, and a cell's side, in pixels. */
export interface Frame extends Point {
  side: number;
}

/** Taps and drags on the flat view. Nothing changes until the finger lifts. */
export function flatGestures(controls: Controls, frame: () => Frame): GestureHandlers {
  let start: Point | undefined;

  const inCells = ({ x, y }: Point) => ({
    x: (x - frame().x) / frame().side,
    y: (y - frame().y) / frame().side,
  });
  const isInside = ({ x, y }: Point) =>
    x >= 0 && y >= 0 && x < controls.plane.columns && y < controls.plane.rows;
  const cellAt = ({ x, y }: Point) => {
    const { plane, layer } = controls;
    return plane.cellAt(
      clamp(Math.floor(x), 0, plane.columns - 1),
      clamp(Math.floor(y), 0, plane.rows - 1),
      layer,
    );
  };
  const letGo = () => (start = controls.stroke = undefined);

  function lift() {
    const { stroke } = controls;
    if (!start || !stroke) return;
    const isNearEdge = [start.x, start.y].some((at) => Math.abs(at - Math.round(at)) < DOUBTFUL_RIM);
    const isDoubtful = same(stroke.from, stroke.to) && isNearEdge && frame().side < FINGER;
    if (controls.confirms(stroke.from, isDoubtful)) controls.commit(controls.plane.axis);
  }

  function tapClue(at: Point) {
    const { plane, sheet } = controls;
    const isRow = at.x < 0;
    if (!isInside(isRow ? { ...at, x: 0 } : { ...at, y: 0 }) || Math.min(at.x, at.y) >= 0) return;
    const line = sheet.line(cellAt(at), isRow ? plane.across : plane.down);
    if (line?.state === 'ready') controls.finish(line);
    else cue(cues.refuse);
  }

  return {
    hover: (pixel) => controls.hover(pixel && isInside(inCells(pixel)) ? cellAt(inCells(pixel)) : undefined),
    press(pixel) {
      start = isInside(inCells(pixel)) ? inCells(pixel) : undefined;
      if (!start) return;
      controls.cursor = cellAt(start);
      controls.hold(single(controls.cursor));
    },
    tap: (pixel) => (start ? lift() : tapClue(inCells(pixel))),
    drag(pixel) {
      if (!start) return;
      const at = inCells(pixel);
      const [across, down] = [Math.abs(at.x - start.x), Math.abs(at.y - start.y)];
      const end = across > down ? { ...start, x: at.x } : { ...start, y: at.y };
      if (Math.min(across, down) > LET_GO) controls.stroke = undefined;
      else controls.hold({ from: cellAt(start), to: cellAt(Math.max(across, down) < SLIP ? start : end) });
    },
    dragEnd: lift,
    release: letGo,
    cancel: letGo,
    // With a handler for it, a second finger cancels the stroke.
    pinch: letGo,
  };
}

/** The keys of the flat view's cursor. Says whether the key was one of them. */
export function flatKey(controls: Controls, { key, shiftKey }: KeyboardEvent) {
  const { plane, sheet, cursor, layer } = controls;
  const step = key.startsWith('Arrow') && STEPS[key.toLowerCase()];
  if (step) {
    const { column, row } = plane.placeOf(cursor);
    const anchor = controls.stroke?.from ?? cursor;
    controls.cursor = plane.cellAt(column + step.x, row + step.y, layer);
    const isStraight = AXES.filter((axis) => anchor[axis] !== controls.cursor[axis]).length < 2;
    controls.stroke = shiftKey ? { from: isStraight ? anchor : cursor, to: controls.cursor } : undefined;
    cue(sounds.step);
  } else if (key === 'Enter' || key === ' ') {
    if (!controls.stroke) controls.hold(single(cursor));
    controls.commit();
  } else if (key.toLowerCase() === 'f') {
    const ready = AXES.map((axis) => sheet.line(cursor, axis)).find((line) => line?.state === 'ready');
    if (ready) controls.finish(ready);
    else cue(cues.refuse);
  } else return false;
  return true;
}
