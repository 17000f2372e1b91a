// A figure faces right, and stands on the origin. It is about 215 tall, of which the head and a hat take 95.

import type { StoryMood } from '~/bindings';

export type Spot = [x: number, y: number];
export type Grip = 'fist' | 'open' | 'point';
export type Arm = [elbow: Spot, hand: Spot, grip: Grip];
/** The foot's angle is in degrees, and points its toe down. */
export type Leg = [knee: Spot, ankle: Spot, foot: number];

/** Of each pair of limbs, the first is the nearer to the reader. */
export interface Pose {
  hip: Spot;
  /** How far the back leans forward, in degrees. */
  lean: number;
  /** The same for the head, whatever the back does. */
  nod: number;
  arms: [Arm, Arm];
  legs: [Leg, Leg];
}

/** Where a spot on the upright trunk, measured from the hip, lies in a pose. */
export function onTrunk({ hip, lean }: Pose, [x, y]: Spot): Spot {
  const [sin, cos] = [Math.sin((lean * Math.PI) / 180), Math.cos((lean * Math.PI) / 180)];
  return [hip[0] + x * cos - y * sin, hip[1] + x * sin + y * cos];
}

/** The direction from one spot to another, in degrees. */
export const bearing = (from: Spot, to: Spot) =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

type Stance = Pick<Pose, 'hip' | 'legs'>;

// prettier-ignore
const STANCES = {
  easy: { hip: [0, -64], legs: [[[-11, -35], [-14, -8], 0], [[13, -36], [13, -8], 0]] },
  planted: { hip: [0, -61], legs: [[[-19, -35], [-27, -8], 0], [[23, -37], [26, -8], 0]] },
  crossed: { hip: [-3, -64], legs: [[[4, -38], [20, -16], 50], [[5, -35], [1, -8], 0]] },
  sagging: { hip: [-3, -60], legs: [[[-3, -33], [-13, -8], 0], [[13, -34], [9, -8], 0]] },
  skipping: { hip: [0, -68], legs: [[[-14, -40], [-38, -32], 75], [[14, -40], [11, -13], 22]] },
  reeling: { hip: [-2, -63], legs: [[[-8, -35], [-16, -8], 0], [[30, -56], [38, -29], -30]] },
  tiptoe: { hip: [0, -66], legs: [[[-6, -38], [-26, -19], 48], [[34, -62], [30, -33], 38]] },
  creeping: { hip: [0, -58], legs: [[[-12, -32], [-37, -18], 52], [[31, -42], [27, -12], 16]] },
  kneeling: { hip: [0, -37], legs: [[[-4, -9], [-33, -15], 78], [[35, -39], [33, -8], 0]] },
  running: { hip: [0, -70], legs: [[[-24, -46], [-52, -52], 100], [[36, -60], [50, -33], -18]] },
  sitting: { hip: [0, -13], legs: [[[22, -13], [52, -9], -62], [[30, -40], [46, -10], -10]] },
} satisfies Record<string, Stance>;

const pose = (stance: keyof typeof STANCES, lean: number, nod: number, ...arms: [Arm, Arm]): Pose => ({
  ...STANCES[stance],
  lean,
  nod,
  arms,
});

// prettier-ignore
export const SPEAKING: Record<StoryMood, Pose> = {
  calm: pose('easy', 0, -2, [[-40, -92], [-24, -74], 'fist'], [[32, -89], [53, -99], 'open']),
  glad: pose('skipping', -3, -7, [[-42, -116], [-53, -138], 'open'], [[41, -116], [53, -138], 'open']),
  sad: pose('sagging', 7, 12, [[-20, -83], [3, -90], 'open'], [[27, -82], [45, -72], 'open']),
  sly: pose('crossed', -4, 6, [[-45, -92], [-27, -75], 'fist'], [[34, -96], [45, -118], 'point']),
  angry: pose('planted', 10, 5, [[-34, -98], [-32, -75], 'fist'], [[44, -101], [63, -107], 'point']),
  shocked: pose('reeling', -11, -10, [[-52, -100], [-62, -123], 'open'], [[29, -104], [43, -125], 'open']),
};

// prettier-ignore
export const LISTENING: Record<StoryMood, Pose> = {
  calm: pose('easy', 0, 3, [[-26, -86], [-2, -89], 'fist'], [[29, -88], [12, -92], 'fist']),
  glad: pose('planted', -3, -5, [[-43, -91], [-26, -72], 'fist'], [[38, -99], [46, -122], 'fist']),
  sad: pose('sagging', 9, 15, [[-14, -84], [-12, -62], 'open'], [[25, -80], [27, -59], 'open']),
  sly: pose('crossed', -4, 7, [[-22, -86], [-4, -104], 'point'], [[33, -92], [20, -75], 'fist']),
  angry: pose('planted', 6, 8, [[-29, -90], [-37, -69], 'fist'], [[40, -94], [50, -115], 'fist']),
  shocked: pose('sagging', -7, -6, [[-36, -86], [-30, -109], 'open'], [[27, -93], [32, -117], 'open']),
};

// prettier-ignore
export const DOING = {
  reaching: pose('creeping', 22, 6, [[-20, -92], [-38, -105], 'open'], [[57, -86], [80, -88], 'point']),
  sneaking: pose('tiptoe', 13, 2, [[-22, -94], [-3, -88], 'fist'], [[46, -98], [61, -114], 'open']),
  fleeing: pose('running', 17, -3, [[-29, -118], [-42, -98], 'fist'], [[54, -106], [75, -118], 'open']),
  listening: pose('kneeling', 13, 12, [[12, -62], [42, -66], 'fist'], [[50, -84], [70, -100], 'fist']),
  snipping: pose('kneeling', 6, 8, [[-10, -60], [8, -50], 'fist'], [[42, -66], [64, -72], 'fist']),
  resting: pose('sitting', -14, -12, [[-42, -36], [-48, -13], 'open'], [[31, -68], [43, -90], 'fist']),
  stacking: pose('creeping', 10, -3, [[-30, -86], [-14, -70], 'fist'], [[50, -108], [70, -124], 'open']),
  raising: pose('planted', -4, -8, [[-45, -91], [-27, -72], 'fist'], [[40, -116], [57, -135], 'open']),
  patrolling: pose('planted', -2, 0, [[-36, -90], [-24, -71], 'fist'], [[31, -87], [53, -91], 'fist']),
};
