import type { AliasStroke } from '~/bindings';
import { distanceToSegment, type Point } from '~/gestures';
import { unpack } from './outline';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A stroke made ready to paint and to hit. */
interface Shape {
  corners: Point[];
  path: Path2D;
  box: Box;
}

const shapes = new WeakMap<AliasStroke, Shape>();

export function shapeOf(stroke: AliasStroke): Shape {
  let shape = shapes.get(stroke);
  if (!shape) {
    const corners = unpack(stroke.outline);
    shape = { corners, path: pathOf(corners), box: around(corners.map((corner) => boxAt(corner, 0))) };
    shapes.set(stroke, shape);
  }
  return shape;
}

export function pathOf(corners: Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  return path;
}

export function boxAt({ x, y }: Point, reach: number): Box {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function around(boxes: Box[]): Box {
  return boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom
  );
}

/** Whether `point` is on the stroke's ink, or within `reach` of it. */
export function touches(stroke: AliasStroke, point: Point, reach: number): boolean {
  const { corners, box } = shapeOf(stroke);
  if (!overlap(box, boxAt(point, reach))) return false;
  let winding = 0;
  const isNearEdge = corners.some((to, index) => {
    const from = corners.at(index - 1) ?? to;
    const crosses = from.y <= point.y !== to.y <= point.y;
    if (crosses && point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y)) {
      winding += Math.sign(to.y - from.y);
    }
    return distanceToSegment(point, from, to) <= reach;
  });
  return isNearEdge || winding !== 0;
}
