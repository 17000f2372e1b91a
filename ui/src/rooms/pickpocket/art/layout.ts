// Where the coat is cut open and where its clutter lies. The same ways always give the same layout.

import { between, distance, distanceToSegment, type Point } from '~/gestures';
import { clutter, type Clutter } from './clutter';
import type { Look } from './looks';
import { segmentsOf, straightened, type Way } from './ways';

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Placed {
  thing: Clutter;
  at: Point;
  /** In radians. */
  angle: number;
  scale: number;
}

export interface Layout {
  ways: Way[];
  /** What is cut out of the outer cloth. Its top is the pocket's mouth. */
  hole: Box;
  isLapelLeft: boolean;
  clutter: Placed[];
}

/** A place on a wall, and the direction away from the way there. */
interface Spot {
  at: Point;
  outwards: number;
}

/** Between a wall and the nearest clutter. */
const GAP = 13;
/** Round a bell, so that it stands out. */
const BELL_ROOM = 62;
const SCALES = [1.3, 1.05, 0.8];
/** How far back from the wall each round of clutter lies. */
const DEPTHS = [0, 110, 230];
/** The longest pocket that can be imported would have over a thousand. */
const MOST_SPOTS = 120;

/** A number from 0 to 1 that looks random. */
export const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const stepped = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

export function layOut(ways: Way[], bells: Point[], mouth: number, look: Look): Layout {
  const points = ways.flatMap(({ spine }) => spine);
  const reach = Math.max(...ways.map(({ width }) => width)) / 2 + 48;
  const left = Math.min(...points.map(({ x }) => x)) - reach;
  const right = Math.max(...points.map(({ x }) => x)) + reach;
  const isLapelLeft = left > 1000 - right;
  const hole = {
    left: Math.min(left, isLapelLeft ? 200 : 50),
    right: Math.max(right, isLapelLeft ? 950 : 800),
    top: mouth,
    bottom: Math.max(...points.map(({ y }) => y + reach), 1030),
  };
  const things = look.carries.map((name) => clutter[name]);
  return { ways, hole, isLapelLeft, clutter: strew(things, ways, bells, hole) };
}

function strew(things: Clutter[], ways: Way[], bells: Point[], hole: Box): Placed[] {
  // Few corners make this quick, and stray far less than the gap.
  const rough = ways.map(({ spine, width }) => ({ spine: straightened(spine, 3), width }));
  const walls = rough.map(({ spine, width }) => ({
    segments: segmentsOf(spine),
    reach: width / 2 + GAP - 4,
  }));
  const isFree = (point: Point) =>
    point.x > hole.left &&
    point.x < hole.right &&
    point.y > hole.top + 56 &&
    point.y < hole.bottom &&
    bells.every((bell) => distance(point, bell) > BELL_ROOM) &&
    walls.every(({ segments, reach }) => segments.every(([a, b]) => distanceToSegment(point, a, b) > reach));

  const spots = rough
    .flatMap(spotsAlong)
    .filter(({ at, outwards }) => isFree(stepped(at, outwards, 30)))
    .map((spot) => {
      // Where another wall is near, as inside a bend, clutter seems to be why the way winds.
      const isHemmedIn = [-1.2, 0, 1.2].some((turn) => !isFree(stepped(spot.at, spot.outwards + turn, 170)));
      return { ...spot, rank: scatter(spot.at.x + 3 * spot.at.y) - (isHemmedIn ? 0.5 : 0) };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SPOTS);

  const placed: Placed[] = [];
  function fit(thing: Clutter, depth: number): Placed | undefined {
    for (const scale of SCALES) {
      for (const { at, outwards, rank } of spots) {
        // Something long may also be wedged in end first.
        for (const [turn, half] of [[Math.PI / 2, thing.size[1]] as const, [0, thing.size[0]] as const]) {
          const centre = stepped(at, outwards, GAP + depth + half * scale);
          if (!isFree(centre)) continue;
          const askew = depth && scatter(rank) - 0.5;
          const tried = { thing, at: centre, angle: Math.atan(Math.tan(outwards + turn + askew)), scale };
          if (!placed.some((other) => isOver(tried, other)) && outlineOf(tried).every(isFree)) return tried;
        }
      }
    }
    return undefined;
  }
  // One of everything comes before a second of anything.
  for (const copy of [1, 2, 3]) {
    for (const thing of things.filter(({ most = 1 }) => most >= copy)) {
      const found = DEPTHS.reduce<Placed | undefined>(
        (sooner, depth) => sooner ?? fit(thing, depth),
        undefined,
      );
      if (found) placed.push(found);
    }
  }
  return placed;
}

function spotsAlong({ spine, width }: Way): Spot[] {
  return segmentsOf(spine).flatMap(([from, to]) => {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const count = Math.ceil(distance(from, to) / 60);
    return Array.from({ length: count }, (_, index) => between(from, to, (index + 0.5) / count)).flatMap(
      (middle) =>
        [heading - Math.PI / 2, heading + Math.PI / 2].map((outwards) => ({
          at: stepped(middle, outwards, width / 2),
          outwards,
        })),
    );
  });
}

/** Points round the box that a placed thing fills. */
export function outlineOf({ thing, at, angle, scale }: Placed): Point[] {
  const [length, height] = thing.size;
  return [-1, 1, 0, -0.5, 0.5].flatMap((along) =>
    (Math.abs(along) === 1 ? [-1, 0, 1] : [-1, 1]).map((across) =>
      stepped(stepped(at, angle, along * length * scale), angle + Math.PI / 2, across * height * scale),
    ),
  );
}

/** Each counts as a stick with round ends, so corners may overlap, as they do in a pocket. */
function isOver(a: Placed, b: Placed): boolean {
  const apart = distance(a.at, b.at);
  if (apart > a.thing.size[0] * a.scale + b.thing.size[0] * b.scale + GAP) return false;
  const along = ({ thing, at, angle, scale }: Placed, share: number) =>
    stepped(at, angle, share * (thing.size[0] - thing.size[1]) * scale);
  const least = a.thing.size[1] * a.scale + b.thing.size[1] * b.scale + GAP;
  return [0, -1, 1, -0.5, 0.5].some(
    (share) => distanceToSegment(along(a, share), along(b, -1), along(b, 1)) < least,
  );
}
