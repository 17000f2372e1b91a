import type { ForgeryProof, ShadowPlace } from '~/bindings';
import { gridOf } from '../model/build.svelte';
import { Grid, plus, vec, whole, type Axis, type Box, type Vec3 } from '../model/grid';
import { SIDES } from '../model/walls';

/** How a cell stands at one step of a proof. The last two are that step's own move. */
const STANDINGS = ['open', 'gone', 'kept', 'chisel', 'keep'] as const;
export type Standing = (typeof STANDINGS)[number];

/** The cells at step `number`, counted from 1. Step 0 is the start, and one past the last is the end. */
export function standingsAt({ figure, given, steps }: ForgeryProof, number: number) {
  const [answer, grid] = [gridOf(figure), new Grid(figure.size)];
  const set = (cells: Vec3[], standing: (cell: Vec3) => Standing) => {
    for (const cell of cells) grid.set(...cell, STANDINGS.indexOf(standing(cell)));
  };
  const earlier = steps.slice(0, Math.max(number - 1, 0)).flatMap(({ move }) => move.cells);
  set([...given, ...earlier], (cell) => (answer.at(...cell) ? 'kept' : 'gone'));
  const move = steps[number - 1]?.move;
  if (move) set(move.cells, () => (move.deed.is === 'chisel' ? 'chisel' : 'keep'));
  return (...cell: Vec3): Standing => STANDINGS[grid.at(...cell)] ?? 'open';
}

/** The cells that a step looks at, and the axis across which to cut the block open to show them. */
export function focusOf(place: ShadowPlace, size: Vec3): (Box & { cut: Axis }) | undefined {
  const last = whole(size).to;
  if (place.is === 'line') {
    const { across, upward, facing } = SIDES[place.wall];
    const from = plus(plus([0, 0, 0], across, place.at[0]), upward, place.at[1]);
    return { from, to: vec((axis) => (facing[axis] ? last[axis] : from[axis])), cut: facing[1] ? 2 : 1 };
  }
  if (place.is !== 'layer') return undefined;
  const cut = ({ x: 0, y: 1, z: 2 } as const)[place.axis];
  const inLayer = (corner: Vec3) => vec((axis) => (axis === cut ? place.at : corner[axis]));
  return { from: inLayer([0, 0, 0]), to: inLayer(last), cut };
}
