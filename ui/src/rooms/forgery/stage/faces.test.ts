import { expect, test } from 'vitest';
import { Grid, eachCell, single, vec, whole, type Vec3 } from '../model/grid';
import { lookOf } from '../model/materials';
import { FACE_BYTES, FaceList } from './faces';

const [WOOD, GLASS] = [lookOf('wood'), lookOf('glass')];

function listed(grid: Grid, clear: boolean) {
  const faces = new FaceList(grid, clear);
  faces.refresh(whole(grid.size));
  return faces;
}

const sorted = ({ bytes, count }: FaceList) =>
  Array.from({ length: count }, (_, at) =>
    bytes.subarray(at * FACE_BYTES, (at + 1) * FACE_BYTES).join(),
  ).sort();

test('a full grid lists only its skin', () => {
  const grid = new Grid([32, 32, 32]);
  grid.cells.fill(WOOD);
  expect(listed(grid, false).count).toBe(6 * 32 * 32);
});

test('glass hides glass but not wood', () => {
  const grid = new Grid([3, 1, 1]);
  grid.cells.set([WOOD, GLASS, GLASS]);
  expect([listed(grid, false).count, listed(grid, true).count]).toEqual([6, 9]);
});

test.each([false, true])('edit by edit, the list equals one made afresh (glass: %s)', (clear) => {
  const size: Vec3 = [6, 5, 7];
  const grid = new Grid(size);
  const faces = new FaceList(grid, clear);
  let seed = 7;
  const roll = (sides: number) => (seed = (seed * 48271) % 2147483647) % sides;
  const anywhere = () => vec((axis) => roll(size[axis]));

  for (let edit = 0; edit < 300; edit++) {
    const box = edit % 10 ? single(anywhere()) : { from: anywhere(), to: anywhere() };
    const look = [0, WOOD, GLASS, lookOf('#123456')][roll(4)] ?? 0;
    eachCell(box, (x, y, z) => grid.set(x, y, z, look));
    faces.refresh(box);
    if (edit % 10 === 9) expect(sorted(faces)).toEqual(sorted(listed(grid, clear)));
  }
  expect(faces.count).toBeGreaterThan(0);
});
