import type { ShadowDesign } from '~/bindings';
import { vec, type Vec3 } from '../model/grid';
import { NORMAL_SIDES, colourOf, lookOf } from '../model/materials';
import { INKS, hexToNumber, numberToHex } from '../model/palette';

/** A thumbnail shows at most this many blocks a side. Larger designs are drawn coarser. */
const FINEST = 20;

/** Half a cube's width and a quarter of its height, in the drawing's units. */
const [WIDE, TALL] = [7, 4];

/** Where a corner of the grid is drawn. A cube's near corner falls on the same place as its far one. */
export const placeOf = ([across, up, along]: Vec3) => ({
  x: (across - along) * WIDE,
  y: (across + along - 2 * up) * TALL,
});

export interface Facet {
  path: string;
  fill: string;
}

/** A design seen from its front corner, as paths to be drawn in order. */
export function drawIsometric(design: ShadowDesign) {
  const cubes = frontmost(design).sort((a, b) => a.depth - b.depth);
  // Cubes at one depth never overlap, so those of one colour can share a path.
  const facets = new Map<string, Facet>();
  const draw = (depth: number, fill: string, path: string) => {
    const key = `${depth}${fill}`;
    facets.set(key, { fill, path: (facets.get(key)?.path ?? '') + path });
  };
  let outline = '';
  for (const { x, y, depth, fills } of cubes) {
    draw(depth, fills.top, `M${x} ${y}l${-WIDE} ${-TALL} ${WIDE} ${-TALL} ${WIDE} ${TALL}z`);
    draw(depth, fills.left, `M${x} ${y}l${-WIDE} ${-TALL}v${2 * TALL}l${WIDE} ${TALL}z`);
    draw(depth, fills.right, `M${x} ${y}l${WIDE} ${-TALL}v${2 * TALL}l${-WIDE} ${TALL}z`);
    outline += `M${x} ${y - 2 * TALL}l${WIDE} ${TALL}v${2 * TALL}l${-WIDE} ${TALL} ${-WIDE} ${-TALL}v${-2 * TALL}z`;
  }

  const [xs, ys] = [cubes.map(({ x }) => x), cubes.map(({ y }) => y)];
  const [left, top] = cubes.length ? [Math.min(...xs), Math.min(...ys)] : [0, 0];
  const width = Math.max(left, ...xs) - left + 2 * WIDE;
  const height = Math.max(top, ...ys) - top + 4 * TALL;
  const pen = Math.max(width, height, 40) / 24;
  const viewBox = [left - WIDE - pen, top - 2 * TALL - pen, width + 2 * pen, height + 2 * pen].join(' ');
  return { facets: [...facets.values()], outline, viewBox, pen };
}

/** The nearest cube along each line of sight, with the place of its near corner. */
function frontmost({ blocks }: ShadowDesign) {
  const cells = blocks.flatMap((group) => group.cells);
  const span = vec((axis) => {
    const low = cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity);
    return cells.reduce((most, cell) => Math.max(most, cell[axis] - low + 1), 1);
  });
  const step = Math.ceil(Math.max(...span) / FINEST);

  const nearest = new Map<
    number,
    { x: number; y: number; depth: number; fills: ReturnType<typeof fillsOf> }
  >();
  for (const { material, cells } of blocks) {
    const fills = fillsOf(colourOf(lookOf(material)), material === 'normal');
    for (const cell of cells) {
      const coarse = vec((axis) => Math.floor(cell[axis] / step));
      const [{ x, y }, depth] = [placeOf(coarse), coarse[0] + coarse[1] + coarse[2]];
      const key = x * 4096 + y;
      if ((nearest.get(key)?.depth ?? -1) < depth) nearest.set(key, { x, y, depth, fills });
    }
  }
  return [...nearest.values()];
}

function fillsOf(colour: string, normalShaded: boolean) {
  if (normalShaded) return { top: colour, left: NORMAL_SIDES.z, right: NORMAL_SIDES.x };
  return { top: blend(colour, '#ffffff', 0.25), left: colour, right: blend(colour, INKS.night, 0.4) };
}

function blend(from: string, to: string, share: number) {
  const [a, b] = [hexToNumber(from), hexToNumber(to)];
  const channel = (shift: number) =>
    Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share) << shift;
  return numberToHex(channel(16) | channel(8) | channel(0));
}
