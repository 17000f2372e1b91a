// What else lies in a coat. None of it is gold, red or shining, so none looks like a prize or a bell.

import { disc, line, type Shape } from './shapes';

export interface Clutter {
  /** Half the length and half the height of the box round the origin that it keeps to. */
  size: [number, number];
  /** How many one coat may hold, if more than one. */
  most?: number;
  shapes: Shape[];
}

const PAPER = '#cfc4a8';
const BUFF = '#b39c6e';
const STEEL = '#98a2ad';
const WOOD = '#8a5a38';
const HORN = '#b07c48';
const DARK = '#2c2a38';
const SAGE = '#86a394';
const SLATE = '#7488ab';

const repeated = (count: number, path: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => path(index)).join('');

/** An outlined line. */
const wire = (path: string, width: number, colour: string) => [
  line(path, width + 7),
  line(path, width, colour),
];

const thing = (length: number, height: number, ...shapes: Shape[]): Clutter => ({
  size: [length, height],
  shapes,
});
const several = (most: number, one: Clutter): Clutter => ({ ...one, most });

export const clutter = {
  label: thing(
    66,
    38,
    ['M-66-38H66v76H-66z', DARK],
    line(
      repeated(7, (n) => `M${n * 16 - 52}-29h8m-8 58h8`),
      3,
      PAPER,
    ),
    line(`${disc(-44, 12, 6)}${disc(-26, 12, 6)}M-41 6l16-24M-29 6l-16-24`, 3, PAPER),
    line('M-8 0q10-24 10-10t6 4q6-10 8 0t10-2q6-8 8 0t18-4M-6 14h54', 3, PAPER),
  ),
  comb: thing(
    84,
    22,
    ...wire(
      repeated(14, (n) => `M${n * 11 - 71}-4v22`),
      4,
      HORN,
    ),
    ['M-84 20V-8q0-14 16-14H68q16 0 16 14v28h-9V-2H-75v22z', HORN],
  ),
  pipe: thing(
    88,
    38,
    ['M-88-26q48-14 74 14t48 18v28Q-4 34-28 4t-60-20z', DARK],
    ['M-14-12Q8 8 32 4v-32h54V6q0 32-36 32Q-4 38-28 4z', WOOD],
    ['M32-28q27-18 54 0-27 16-54 0z', DARK],
    line('M74-6q2 22-12 30', 4, HORN),
  ),
  spectacles: thing(
    86,
    34,
    ...wire('M-76-6l-8-18L40-32M76-6l8-18-124-8M-14-2q14-14 28 0', 3, STEEL),
    [disc(-44, 3, 31) + disc(44, 3, 31), HORN],
    [disc(-44, 3, 23) + disc(44, 3, 23), '#8fa9b5', 3],
    line('M-54 6l14-16M34 6l14-16', 4, PAPER),
  ),
  handkerchief: thing(
    74,
    56,
    ['M-70-40L56-56l18 92-122 20z', SLATE],
    ['M-74-30L62-44l4 64-34 34-98-4z', '#b5bfcf'],
    line('M-62-20L52-32l3 46M-62-20l6 58 80 3', 5, SLATE),
    ['M66 20L32 54l-4-36z', SLATE, 4],
    line('M-30 0h.1M0-6h.1M28-8h.1M-16 22h.1M10 18h.1', 9, SLATE),
  ),
  ticket: several(
    2,
    thing(
      52,
      24,
      ['M-52-24H52v16a8 8 0 000 16v16H-52V8a8 8 0 000-16z', SAGE],
      line('M22-18v6m0 9v6m0 9v6M-32-10H8M-32 1H0M-32 12h18'),
      [disc(6, 12, 4), DARK, 2],
    ),
  ),
  flask: thing(
    80,
    48,
    ['M54-14h24v28H54z', STEEL],
    ['M-66-48H26q32 4 32 48T26 48h-92q-14 0-14-14v-68q0-14 14-14z', STEEL],
    ['M-66-48H4v96h-70q-14 0-14-14v-68q0-14 14-14z', WOOD],
    line('M-8-38v10m0 12v10m0 12v10m0 12v10', 3, PAPER),
    line('M66-12v24M18-32q20 2 24 20'),
  ),
  letters: thing(
    84,
    58,
    ['M-84-44L70-58l12 96-154 14z', BUFF],
    ['M-76-42H82v100H-76z', PAPER],
    line('M-76-42L3 20l79-62M-76 58l58-54M82 58L24 4', 3.5),
    [disc(3, 18, 13), '#56457a', 4],
  ),
  humbug: several(
    3,
    thing(
      44,
      19,
      ['M-20 0l-24-16 5 16-5 16zM20 0l24-16-5 16 5 16z', STEEL, 4],
      ['M-25 0c0-25 50-25 50 0s-50 25-50 0z', PAPER, 4],
      line('M-9-15l-6 26M4-17l-7 34M16-11l-6 26', 5),
    ),
  ),
  pencil: several(
    2,
    thing(
      84,
      11,
      ['M-84-11H54L84 0 54 11H-84z', BUFF, 4],
      ['M-84-11H54v22H-84z', '#4f8270', 4],
      line('M-82 0H52M76 0h6'),
    ),
  ),
  pin: several(
    3,
    thing(52, 13, ...wire('M36-8H-40a9 9 0 100 17a9 9 0 000-17M-40 9H38', 3, STEEL), [
      'M28-13h12a12 13 0 010 26H28l6-13z',
      STEEL,
      4,
    ]),
  ),
  button: several(
    2,
    thing(
      22,
      22,
      [disc(0, 0, 22), WOOD, 4],
      line(disc(0, 0, 14), 2),
      line('M-5-5h.1M5-5h.1M-5 5h.1M5 5h.1', 5),
    ),
  ),
  cigar: several(
    2,
    thing(
      82,
      15,
      ['M-82-12Q10-19 66-12q32 12 0 24Q10 19-82 12z', WOOD, 4],
      line('M-60-12l14 25M-30-14l14 28M0-14l14 28', 2),
      ['M26-15h20v30H26z', SAGE, 4],
    ),
  ),
  newspaper: thing(
    104,
    54,
    ['M-104-46L96-54l8 100-200 8z', STEEL],
    ['M-102-48H98v94h-200z', PAPER],
    line('M-86-30h44m14 0h30m14 0h66', 12),
    line(repeated(4, (n) => `M-88 ${n * 13 - 8}h46m12 0h46`)),
    ['M30-10h54v42H30z', SLATE, 3],
    line('M34 26l14-16 10 8 22-22'),
  ),
  notebook: thing(
    72,
    52,
    ['M-66-46H72v98H-66z', PAPER],
    ['M-72-52H66v94H-72z', '#4f6b60'],
    line('M42-50v90', 9),
    ['M-46-28h66V4h-66z', PAPER, 3],
    line('M-36-18h44m-44 12h28M-60-50v90'),
  ),
  fan: thing(
    92,
    56,
    ['M-4 50L-92-6Q0-106 92-6L4 50z', '#8f7fb3'],
    ['M-4 50L-42 24Q0-22 42 24L4 50z', PAPER, 4],
    line('M0 48L-66-30M0 48L-34-48M0 48V-54M0 48L34-48M0 48L66-30'),
    [disc(0, 48, 7), DARK, 3],
  ),
  scent: thing(
    70,
    38,
    line('M20 0h22', 10),
    ['M38 0c0-30 32-24 32 0s-32 30-32 0z', '#8f7fb3'],
    ['M6-13h18v26H6z', STEEL, 4],
    ['M-70-20l18-18h42L8-20v40l-18 18h-42l-18-18z', SAGE],
    ['M-50-16h38v32h-38z', PAPER, 3],
  ),
  hatpin: several(
    2,
    thing(88, 12, ...wire('M-84 0H60', 3, STEEL), ['M50 0q22-24 38 0-16 24-38 0z', '#8f7fb3', 4]),
  ),
  spyglass: thing(
    104,
    25,
    ['M-104-13h60v26h-60z', STEEL],
    ['M-54-18H10v36h-64z', STEEL],
    ['M0-22h92v44H0z', WOOD],
    ['M86-25h18v50H86z', STEEL],
    line('M12-20v40M24-10h50'),
  ),
  rope: thing(
    86,
    36,
    ...wire('M0 0C-90-60-110 50 0 0s100 60 0 0C-70-26-74 16 0 0s66 20 0 0M4 6q10 24 40 24', 7, BUFF),
    ['M-16-17h32v34h-32z', BUFF, 4],
    line('M-6-16v32M5-16v32'),
  ),
  sardines: thing(
    72,
    44,
    ['M-52-44H52q20 0 20 20v48q0 20-20 20H-52q-20 0-20-20v-48q0-20 20-20z', STEEL],
    ['M-58-30H58v60H-58z', '#46698f', 3],
    ['M-46 0Q-14-28 26-4l20-12v32L26 4Q-14 28-46 0z', PAPER, 3],
    line('M-32-2h.1M-22-10q6 10 0 20', 4),
  ),
  magnifier: thing(
    96,
    44,
    ['M-96-10L10-7V7l-106 3z', WOOD],
    [disc(52, 0, 44), DARK],
    [disc(52, 0, 34), '#8fa9b5', 3],
    line('M30-2q2-18 20-21', 5, PAPER),
  ),
  tag: several(
    3,
    thing(
      58,
      26,
      ['M-18-26h76v52h-76l-20-16v-20z', BUFF, 4],
      [disc(-22, 0, 5), DARK, 2],
      line('M-24 0q-18-22-32-8t-4 18', 3, PAPER),
      line('M0-12v22M12-12h12l-8 22M36-12h10v22H36z'),
    ),
  ),
  spoon: thing(
    92,
    23,
    ['M-92 0q0-16 26-10L30-4C50-34 92-24 92 0S50 34 30 4l-96 6q-26 6-26-10z', STEEL, 4],
    line('M52 6q16 10 28-4'),
  ),
  corkscrew: thing(78, 44, ...wire('M-50 0h34q10-22 16 0t16 0 16 0 16 0 16 0l10-4', 4, STEEL), [
    'M-74-44h24q8 44 0 88h-24q-8-44 0-88z',
    WOOD,
  ]),
  quill: thing(
    104,
    24,
    ['M-56 2Q0-40 104-16L70 0l6 4Q40 22 10 20l4-6Q-20 24-56 2z', PAPER, 4],
    line('M-102 8Q-20 0 80-12M-10-2L6-18M24-6l16-14M20 0l16 10', 3.5),
  ),
  deed: thing(
    100,
    26,
    ['M-90-24H88q22 24 0 48H-90z', PAPER],
    ['M-90-24c16 0 16 48 0 48s-14-48 0-48z', BUFF, 4],
    ['M-8-26h20v52H-8z', '#4f8270', 4],
    line('M-60-8h36M28-8h44M28 6h30'),
  ),
  score: thing(
    88,
    60,
    ['M-88-54L80-60l8 96-26 24-144-2z', PAPER],
    line(
      repeated(4, (n) => `M-70 ${n * 10 - 38}H68M-70 ${n * 10 + 12}H54`),
      2,
    ),
    line('M-42-14v-28l30-4v24M30-10v-30M-26 38V10M12 30V6l26 4v28', 3.5),
    line('M-47-14h.1M-17-22h.1M25-10h.1M-31 38h.1M7 30h.1M33 38h.1', 12),
  ),
  baton: thing(112, 11, ['M-70-5L112-2v4L-70 5z', PAPER, 3.5], ['M-112 0q4-20 48-5V5q-44 15-48-5z', HORN, 4]),
  fork: thing(84, 18, ...wire('M-78 0h62M78-12H-4a12 12 0 000 24h82', 6, STEEL)),
  cards: thing(
    70,
    54,
    ['M-70-30L46-54l16 76-116 26z', SLATE],
    ['M-52-26H70v80H-52z', PAPER],
    ['M-16 14C4-16 30 0 20 11l12-6v18l-12-6C30 28 4 44-16 14z', DARK, 2],
    line('M-42 42h10M50-14h10', 5),
  ),
  feather: several(
    2,
    thing(
      92,
      21,
      ['M-56 2Q0-36 92-8 50 22 10 18l4-6Q-20 22-56 2z', '#39456b', 4],
      ['M30-18Q60-18 92-8 66 10 40 15z', PAPER, 4],
      line('M-90 6Q-20 0 40-4', 3, STEEL),
    ),
  ),
} satisfies Record<string, Clutter>;
