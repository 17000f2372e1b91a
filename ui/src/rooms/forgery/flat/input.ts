import type { GestureHandlers, Point } from '~/gestures';
import { cue } from '~/sound';
import type { Editor, Tool } from '../model/editor.svelte';
import { nearestInside, plus, same, single, type Vec3 } from '../model/grid';
import { sounds } from '../sounds';
import type { Sheet } from './sheet.svelte';

/** The keys that move the cursor. */
export const STEPS: Record<string, Vec3 | undefined> = {
  arrowleft: [-1, 0, 0],
  arrowright: [1, 0, 0],
  arrowup: [0, 0, -1],
  arrowdown: [0, 0, 1],
  pageup: [0, 1, 0],
  pagedown: [0, -1, 0],
  w: [0, 1, 0],
  s: [0, -1, 0],
};

/** In the layer editor, Add takes a block away again, so that one tool is enough. */
function toolAt(editor: Editor, cell: Vec3): Tool {
  return editor.tool === 'add' && editor.build.grid.at(...cell) ? 'erase' : editor.tool;
}

/** A finger on the layer edits it. One that starts beside the layer slides it, as two fingers do. */
export function sheetGestures(editor: Editor, sheet: Sheet): GestureHandlers {
  function cellAt(at: Point) {
    const { x, y } = sheet.cellsAt(at);
    return nearestInside(editor.build.size, [Math.floor(x), editor.layer, Math.floor(y)]);
  }
  function aim(at: Point | undefined, erasing = false) {
    if (!at || !sheet.contains(at)) return void (editor.draft = undefined);
    editor.aim({ tool: erasing ? 'erase' : toolAt(editor, cellAt(at)), ...single(cellAt(at)) });
  }
  function commit() {
    if (!editor.draft) return;
    editor.cursor = editor.draft.to;
    editor.commit(editor.draft);
  }
  return {
    hover: aim,
    press: (at) => aim(at, at.isSecondary),
    // A drag always means the chosen tool, so that it can fill on from a block.
    dragStart: ({ isSecondary }) => {
      if (editor.draft && !isSecondary) editor.aim({ ...editor.draft, tool: editor.tool });
    },
    drag(at, delta) {
      if (!editor.draft) return sheet.slide(delta);
      if (same(cellAt(at), editor.draft.to)) return;
      editor.aim({ ...editor.draft, to: cellAt(at) });
      cue(sounds.stretch);
    },
    tap: commit,
    dragEnd: commit,
    cancel: () => aim(undefined),
    pinch({ scale, centre, pan }) {
      sheet.zoom(scale, centre);
      sheet.slide(pan);
    },
    wheel: (at, notches) => sheet.zoom(1.15 ** -notches, at),
  };
}

/** Moves the cursor, stretches a box with Shift, or uses the tool. Says whether the key did anything. */
export function sheetKey(editor: Editor, { key, shiftKey }: KeyboardEvent): boolean {
  const { cursor } = editor;
  // A draft that ends elsewhere is the mouse's, and not this cursor's.
  const draft = editor.draft && same(editor.draft.to, cursor) ? editor.draft : undefined;
  const step = STEPS[key.toLowerCase()];
  if (step) {
    editor.cursor = plus(cursor, step);
    if (shiftKey) editor.aim({ tool: editor.tool, from: draft?.from ?? cursor, to: editor.cursor });
    else editor.draft = undefined;
    cue(sounds.stretch);
  } else if (key === 'Enter' || key === ' ') {
    const isBox = draft && !same(draft.from, draft.to);
    editor.commit(isBox ? draft : { tool: toolAt(editor, cursor), ...single(cursor) });
  } else if (key === 'Delete' || key === 'Backspace') {
    editor.commit({ ...(draft ?? single(cursor)), tool: 'erase' });
  } else return false;
  return true;
}
