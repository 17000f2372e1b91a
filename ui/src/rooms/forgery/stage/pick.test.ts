import { describe, expect, test } from 'vitest';
import { Grid, NORMALS, dot, plus, type Vec3 } from '../model/grid';
import { follow, pick } from './pick';
import { HOME, View } from './view';

const SIZE: Vec3 = [6, 6, 6];
const viewFrom = (pose = {}) => new View(SIZE, { ...HOME, ...pose }, { width: 390, height: 600 });

describe('pick', () => {
  test.each([0, 0.8, 2, 3.5, 5])('finds each face that looks at the eye, at yaw %d', (yaw) => {
    const grid = new Grid(SIZE);
    const cell: Vec3 = [5, 3, 0];
    grid.set(...cell, 1);
    const view = viewFrom({ yaw });
    for (const normal of NORMALS.filter((normal) => dot(normal, view.back) > 0.1)) {
      const middle = plus(plus(cell, [1, 1, 1], 0.5), normal, 0.5);
      expect(pick(grid, view, view.project(middle))).toEqual({ cell, normal });
    }
  });

  test('finds the floor, and nothing beside it', () => {
    const [grid, view] = [new Grid(SIZE), viewFrom()];
    expect(pick(grid, view, view.project([4.5, 0, 1.5]))).toEqual({ cell: [4, -1, 1], normal: [0, 1, 0] });
    expect(pick(grid, view, view.project([6.5, 0, 1.5]))).toBeUndefined();
    expect(pick(grid, view, view.project([-0.5, 0, 1.5]))).toBeUndefined();
  });
});

describe('follow', () => {
  /** Drags from the first cell through the others in small steps, wobbling by `shake` pixels. */
  function drag([anchor, ...legs]: [Vec3, ...Vec3[]], shake = 0) {
    const view = viewFrom();
    const start = view.project(anchor);
    let [corner, from] = [anchor, anchor];
    for (const to of legs) {
      for (let step = 1; step <= 20; step++) {
        const { x, y } = view.project(plus(from, plus(to, from, -1), step / 20));
        const dragged = {
          x: x - start.x + shake * Math.sin(step),
          y: y - start.y + shake * Math.cos(step * 2),
        };
        corner = follow(view, anchor, corner, dragged);
      }
      from = to;
    }
    return corner;
  }

  test.each<[Vec3]>([[[5, 1, 1]], [[1, 5, 1]], [[1, 1, 5]]])('a shaky drag to %j stays a line', (end) => {
    expect(drag([[1, 1, 1], end], 5)).toEqual(end);
  });

  test('along, across and up makes a solid box', () => {
    expect(
      drag([
        [0, 0, 0],
        [3, 0, 0],
        [3, 0, 2],
        [3, 4, 2],
      ]),
    ).toEqual([3, 4, 2]);
  });

  test.each([2, 3, 4])('a square slab of side %d rises through its first cell', (side) => {
    expect(
      drag([
        [0, 0, 0],
        [side, 0, 0],
        [side, 0, side],
        [side, 5, side],
      ]),
    ).toEqual([side, 5, side]);
  });

  test.each<[Vec3]>([[[2, 0, 2]], [[5, 0, 5]], [[4, 0, 3]]])(
    'straight over the floor to %j is a slab',
    (end) => {
      expect(drag([[0, 0, 0], end])).toEqual(end);
    },
  );

  test('going back the same way shrinks the box to its first cell', () => {
    expect(
      drag([
        [2, 0, 2],
        [5, 0, 2],
        [5, 3, 2],
        [5, 0, 2],
        [2, 0, 2],
      ]),
    ).toEqual([2, 0, 2]);
  });
});

test('zooming keeps the point under the fingers in place', () => {
  const [view, pixel] = [viewFrom({ zoom: 1.5 }), { x: 250, y: 240 }];
  const after = viewFrom(view.zoomed(1.3, pixel)).project(view.unproject(pixel));
  expect(after.x).toBeCloseTo(pixel.x);
  expect(after.y).toBeCloseTo(pixel.y);
});
