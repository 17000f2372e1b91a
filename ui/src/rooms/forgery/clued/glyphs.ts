// The pictures of clues and marks, on a square of 16. The flat view and the stage both draw these.

import type { ShadowClue, ShadowLine, ShadowLineState } from '~/bindings';
import type { Grain } from '../model/materials';
import { INKS, type Hex } from '../model/palette';
import { tintsIn } from './sheet.svelte';

export interface Glyph {
  grain: Grain[];
  number?: { value: number; colour: string; size: number };
}

/** A clue is drawn in ink on a block's face, and as a shadow on a wall. */
export type Ground = 'face' | 'wall';

export const STONE = { bare: '#f4eee0', marked: '#6cc9bc', given: '#a9b4c8' } as const;

/** By mix: none, red, green, yellow, blue, magenta, cyan and white. */
const LIGHTS = [
  '#232941',
  '#f2564a',
  '#45c463',
  '#fbdf4b',
  '#5590ff',
  '#ee7be6',
  '#67e3ea',
  '#fffdf5',
] as const;
export const lightOf = (mix: number): Hex => LIGHTS[mix] ?? LIGHTS[0];

const SQUARE = 'M0 0h16v16H0z';
const TILE = 'M.4 .4h15.2v15.2H.4z';
const SPARK = 'M13.2-.2q.6 2.5 3 3-2.4.6-3 3-.6-2.4-3-3 2.4-.5 3-3';
const BROKEN_RING = 'M6 1.9a6.4 6.4 0 0 0 0 12.2M10 1.9a6.4 6.4 0 0 1 0 12.2';
const DIAMOND = 'M8 4.4 11.6 8 8 11.6 4.4 8z';
const WARNING = 'M11 6.4 15.8 15.4H6.2z';

/** One for each primary. None has a direction, so they read alike on a wall and on the floor. */
const PATTERNS = {
  red: { path: 'M4.7 8a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0', width: 1.05 },
  green: { path: 'M2 2l12 12M14 2 2 14', width: 1.05 },
  blue: { path: 'M8 2.5h.01M8 13.5h.01M2.5 8h.01M13.5 8h.01', width: 2.5 },
};

const patternOf = (mix: number, colour: string): Grain[] =>
  tintsIn(mix).map(({ name }) => ({ ...PATTERNS[name], colour }));

/** Gives the same glyph for the same arguments, so that what has not changed is not drawn again. */
function remembered<Key extends (string | number | boolean)[]>(draw: (...key: Key) => Glyph) {
  const drawn = new Map<string, Glyph>();
  return (...key: Key) => {
    const name = key.join();
    const glyph = drawn.get(name) ?? draw(...key);
    drawn.set(name, glyph);
    return glyph;
  };
}

/** A count, or with -1 a shadow that has none. */
const count = remembered((blocks: number, split: boolean, state: ShadowLineState, ground: Ground) => {
  const isDark = ground === 'wall' && blocks !== 0;
  const plain = isDark ? '#fbf5e6' : INKS.ink;
  const colour = {
    open: plain,
    done: `${plain}${isDark ? '70' : '42'}`,
    ready: isDark ? '#f8cf4a' : plain,
    broken: '#fff',
  }[state];
  const grain: Grain[] = [];
  if (ground === 'wall')
    grain.push({ path: TILE, colour: !isDark ? '#e6d9bb' : state === 'done' ? '#59607a' : '#1d2034' });

  if (state === 'broken')
    grain.push({ path: TILE, colour: INKS.red }, { path: 'M1.5 14.5l13-13', colour: INKS.ink, width: 1.3 });
  if (split) grain.push({ path: BROKEN_RING, colour, width: 1.25 });
  // Zeros have a button of their own, and would fill the board with sparks.
  if (state === 'ready' && blocks !== 0)
    grain.push({ path: SPARK, colour: INKS.ink, width: 0.9 }, { path: SPARK, colour: '#f8cf4a' });
  if (blocks < 0) return { grain: [...grain, { path: DIAMOND, colour }] };
  return {
    grain,
    number: { value: blocks, colour, size: blocks > 9 ? 10 : split ? 11 : 13 },
  };
});

export const light = remembered((mix: number, state: ShadowLineState) => {
  const grain: Grain[] = [{ path: TILE, colour: lightOf(mix) }, ...patternOf(mix, '#15131ad0')];
  if (mix === 0) grain.push({ path: 'M6 8h4', colour: '#8089a8', width: 1 });
  else if (state === 'done')
    grain.push(
      { path: TILE, colour: '#23294173' },
      { path: 'M15.6 7.5v8.1H7.5z', colour: INKS.ink },
      { path: 'M11.2 13.4l1.2 1.2 2.3-3', colour: '#fff', width: 0.9 },
    );
  if (state === 'broken')
    grain.push(
      { path: 'M1 1h14v14H1z', colour: INKS.red, width: 1.4 },
      { path: WARNING, colour: INKS.red },
      { path: WARNING, colour: '#fff', width: 0.7 },
      { path: 'M11 9.6v2.2M11 13.8h.01', colour: '#fff', width: 1.2 },
    );
  return { grain };
});

export function clueGlyph({ clue, state }: { clue: ShadowClue; state: ShadowLine['state'] }, ground: Ground) {
  if (clue.is === 'light') return light(clue.colours, state);
  return clue.is === 'count'
    ? count(clue.blocks, clue.split, state, ground)
    : count(-1, false, state, ground);
}

/** A bevelled pane in its lead, with its colour's pattern as tracery. */
export const pane = remembered((bit: number) => ({
  grain: [
    { path: SQUARE, colour: `${lightOf(bit)}c0` },
    { path: 'M0 0h16l-3 3H3v10l-3 3z', colour: '#ffffff59' },
    { path: 'M16 16H0l3-3h10V3l3-3z', colour: '#15131a30' },
    { path: 'M1 10 10 1h3L1 13zM5.5 15 15 5.5v1.2L6.7 15z', colour: '#ffffff73' },
    ...patternOf(bit, '#22232ec0'),
    { path: 'M.4 .4h15.2v15.2H.4z', colour: '#22232e', width: 1.1 },
  ],
}));

/** A shadow without its clue, or a light without its pattern. */
export const afterglow = remembered((mix: number) => ({
  grain: [{ path: SQUARE, colour: mix ? `${lightOf(mix)}90` : '#9a6b1f66' }],
}));

/** The patch of colour that a pane throws across the room. */
export const gleam = remembered((mix: number) => ({
  grain: [
    { path: 'M8 0l8 8-8 8-8-8z', colour: `${lightOf(mix)}55` },
    { path: 'M8 2l6 6-6 6-6-6z', colour: `${lightOf(mix)}c8` },
    { path: 'M8 5q.4 2.6 3 3-2.6.4-3 3-.4-2.6-3-3 2.6-.4 3-3', colour: '#ffffffb0' },
  ],
}));

export const MARKS = {
  /** Clamps on the corners of a block that must stay. */
  kept: {
    grain: [
      {
        path: 'M0 0h4v1.8H1.8V4H0zM16 0v4h-1.8V1.8H12V0zM16 16h-4v-1.8h2.2V12H16zM0 16v-4h1.8v2.2H4V16z',
        colour: '#12564e',
      },
    ],
  },
  /** Rivets on a cell that the level gives away. */
  given: {
    grain: [{ path: 'M2.2 2.2h.01M13.8 2.2h.01M2.2 13.8h.01M13.8 13.8h.01', colour: '#39415c', width: 2.2 }],
  },
  cross: {
    grain: [
      { path: 'M-1 17 17-1', colour: INKS.ink, width: 5 },
      { path: 'M-1 17 17-1', colour: '#fff', width: 2.2 },
    ],
  },
  /** The floor of an empty cell in the open layer. */
  vacant: {
    grain: [
      { path: 'M1.5 1.5h13v13h-13z', colour: '#fbf5e659' },
      { path: 'M1.5 1.5h13v13h-13z', colour: INKS.ink, width: 1.3 },
      { path: 'M1.5 1.5h13v13h-13z', colour: '#f8dc72', width: 0.7 },
    ],
  },
} satisfies Record<string, Glyph>;
