// What the stage shows of a level: the colour of each block, and the glyphs on blocks and walls.

import { gridOf } from '../model/build.svelte';
import { Grid, NORMALS, eachCell, plus, vec, whole, type Axis, type Box, type Vec3 } from '../model/grid';
import { lookOf } from '../model/materials';
import { ACROSS, UPWARD } from '../stage/faces';
import { measureRoom } from '../stage/view';
import { MARKS, STONE, afterglow, clueGlyph, gleam, lightOf, pane, type Glyph } from './glyphs';
import { AXES, axisOf, footOf, moved } from './lines';
import { TINTS, type Sheet } from './sheet.svelte';

/** Sticks a glyph on a square, given by its middle and the directions in which it is read. */
export type Stick = (glyph: Glyph, middle: Vec3, across: Vec3, upward: Vec3, side?: number) => void;

const STATES = ['open', 'ready', 'done', 'broken'] as const;
const MIXES = [1, 2, 3, 4, 5, 6, 7];
/** Lifts a decal clear of what it is stuck on. */
const LIFT = 0.015;
const GLEAMS = 46;
const GOLDEN_ANGLE = 2.39996;
const LOOKS = { bare: lookOf(STONE.bare), marked: lookOf(STONE.marked), given: lookOf(STONE.given) };

const TOP = 2;
const readingOf = (face: number): [Vec3, Vec3] => [ACROSS[face] ?? [1, 0, 0], UPWARD[face] ?? [0, 1, 0]];

/** What lies flat is turned to be read from the side that the camera is on, by quarters. */
function reading(face: number, quarter: number): [Vec3, Vec3] {
  if (face !== TOP) return readingOf(face);
  const [sin, cos] = [Math.sin((quarter * Math.PI) / 2), Math.cos((quarter * Math.PI) / 2)];
  return [
    [cos, 0, -sin],
    [-sin, 0, -cos],
  ];
}

export function glyphsOf({ lines, isGlass }: Sheet) {
  const clues = lines.flatMap(({ clue }) =>
    STATES.flatMap((state) => [clueGlyph({ clue, state }, 'face'), clueGlyph({ clue, state }, 'wall')]),
  );
  const glass = isGlass
    ? [...TINTS.map(({ bit }) => pane(bit)), ...MIXES.flatMap((mix) => [gleam(mix), afterglow(mix)])]
    : [];
  return new Set([...clues, ...glass, afterglow(0), ...Object.values(MARKS)]);
}

/** The blocks within `box`. Once the level is won, those below `swept`, a share of its height, have their colours. */
export function blocksOf(sheet: Sheet, box: Box, swept: number) {
  const { size, figure } = sheet;
  const grid = new Grid(size);
  const colours = figure && gridOf(figure.design);
  eachCell(box, (x, y, z) => {
    const { stands, glass, isMarked, isGiven } = sheet.at([x, y, z]);
    if (!stands) return;
    const isSwept = y + (x + z) / 4 < swept * (size[1] + (size[0] + size[2]) / 4);
    if (glass) grid.set(x, y, z, lookOf(lightOf(glass)));
    else if (colours) grid.set(x, y, z, isSwept ? colours.at(x, y, z) : LOOKS.bare);
    else grid.set(x, y, z, isGiven ? LOOKS.given : isMarked ? LOOKS.marked : LOOKS.bare);
  });
  return grid;
}

/** Each open face shows the clue of the line that runs into it, or the lead of its glass. */
export function dressBlocks(stick: Stick, sheet: Sheet, grid: Grid, quarter: number) {
  if (sheet.figure && !sheet.isGlass) return;
  NORMALS.forEach((normal, face) => {
    if (normal[1] < 0) return;
    const [across, upward] = reading(face, quarter);
    const outward = plus([0.5, 0.5, 0.5], normal, 0.5 + LIFT);
    eachCell(whole(grid.size), (x, y, z) => {
      if (!grid.at(x, y, z) || grid.at(x + normal[0], y + normal[1], z + normal[2])) return;
      const cell: Vec3 = [x, y, z];
      const { glass, isMarked, isGiven } = sheet.at(cell);
      const [middle, line] = [plus(cell, outward), sheet.line(cell, (face >> 1) as Axis)];
      if (glass) return stick(pane(glass), middle, across, upward);
      if (isMarked) stick(isGiven ? MARKS.given : MARKS.kept, middle, across, upward);
      if (line) stick(clueGlyph(line, 'face'), middle, across, upward, 0.9);
    });
  });
}

/** The clues on the walls of some axes. After the win only the shadows and the lights are left. */
export function dressWalls(stick: Stick, sheet: Sheet, axes: Axis[], quarter: number) {
  const { gap } = measureRoom(sheet.size);
  for (const line of sheet.lines) {
    const [axis, { clue }] = [axisOf(line.wall), line];
    if (!axes.includes(axis)) continue;
    const middle = moved(plus(footOf(line), [0.5, 0.5, 0.5]), axis, (axis === 1 ? 0 : -gap) + 2 * LIFT);
    const isLit = clue.is === 'light' ? clue.colours === 0 : clue.is === 'count' && clue.blocks === 0;
    const final = afterglow(clue.is === 'light' ? clue.colours : 0);
    if (!sheet.figure || !isLit)
      stick(sheet.figure ? final : clueGlyph(line, 'wall'), middle, ...reading(2 * axis, quarter));
  }
}

/** Outlines the empty cells of the open layer, which is where a tap puts glass. */
export function dressLayer(stick: Stick, sheet: Sheet, layer: Box, axis: Axis) {
  eachCell(layer, (...cell) => {
    const middle = moved(plus(cell, [0.5, 0.5, 0.5]), axis, cell[axis] + 3 * LIFT);
    if (!sheet.at(cell).stands) stick(MARKS.vacant, middle, ...readingOf(2 * axis));
  });
}

/** Patches of the level's colours, which spread over the walls and the floor as `swept` grows, and wheel with `spin`. */
export function throwColours(stick: Stick, { size, lines }: Sheet, swept: number, spin: number) {
  const { gap, plinth, unit } = measureRoom(size);
  const mixes = [...new Set(lines.flatMap(({ clue }) => (clue.is === 'light' && clue.colours) || []))];
  const middle = vec((axis) => size[axis] / 2);
  for (const axis of AXES) {
    const [across, upward] = readingOf(2 * axis);
    const centre = moved(middle, axis, (axis === 1 ? -plinth : -gap) + LIFT);
    for (let patch = 0; patch < GLEAMS; patch++) {
      const [reach, angle] = [unit * (2.9 + patch * 0.12) * swept, patch * GOLDEN_ANGLE + spin / 3];
      const at = plus(plus(centre, across, reach * Math.cos(angle)), upward, reach * Math.sin(angle));
      stick(
        gleam(mixes[patch % mixes.length] ?? 7),
        at,
        across,
        upward,
        unit * (0.9 + (patch % 3) * 0.3) * swept,
      );
    }
  }
}
