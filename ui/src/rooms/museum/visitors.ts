import type { t } from '~/messages';
import { LOOKS } from '~/shared/cast';
import type { Person } from './people';

export type VisitorId = keyof typeof t.museum.visitors;

const [PALE, TAN, BROWN, UMBER, DARK] = ['#ffdbb4', '#edb98a', '#d08b5b', '#ae5d29', '#8a5436'];
const [PAPER, GOLD, TEAL, MINT, NAVY] = ['#fbf5e6', '#e8a921', '#2a9d8f', '#6cc9bc', '#34446b'];
const [PLUM, PINK, RUST, GREY, SILVER] = ['#8a5a83', '#f4a6a0', '#d9783c', '#8892a8', '#e8e1e1'];

const look = (
  head: string,
  face: string,
  skinColour: string,
  clothesColour: string,
  more?: Partial<Person['look']>,
) => ({
  head,
  face,
  skinColour,
  clothesColour,
  ...more,
});

/** She sweeps until there is something to show. */
export const odile = (isGlad: boolean): Person => ({
  look: { ...LOOKS.odile, face: isGlad ? 'smile' : 'concerned' },
  wears: 'dress',
  trim: PAPER,
  holds: isGlad ? 'palette' : 'broom',
});

export const VISITORS: Record<VisitorId, Person> = {
  king: {
    look: look('noHair3', 'old', PALE, GREY, { beard: 'moustache2', hairColour: SILVER }),
    wears: 'coat',
    trim: GOLD,
    holds: 'cane',
  },
  baker: {
    look: look('grayMedium', 'smile', TAN, PINK, { hairColour: SILVER }),
    wears: 'dress',
    trim: PAPER,
    holds: 'basket',
  },
  plum: { look: { ...LOOKS.plum, face: 'suspicious' }, wears: 'coat', trim: GOLD, holds: 'cup' },
  waitress: { look: look('bantuKnots', 'cheeky', DARK, NAVY), wears: 'dress', trim: PAPER, holds: 'cup' },
  neighbour: { look: look('hijab', 'awe', BROWN, RUST), wears: 'dress', trim: GOLD, holds: 'flowers' },
  boy: {
    look: look('short2', 'smileTeethGap', UMBER, GOLD),
    wears: 'jersey',
    trim: PAPER,
    holds: 'balloon',
    isChild: true,
  },
  painter: {
    look: look('longCurly', 'driven', PALE, PAPER, { hairColour: RUST }),
    wears: 'jersey',
    trim: NAVY,
    holds: 'palette',
  },
  professor: {
    look: look('turban', 'calm', UMBER, RUST, { beard: 'full2', glasses: 'glasses2' }),
    wears: 'coat',
    trim: PAPER,
    holds: 'book',
  },
  first: { look: look('afro', 'smileLOL', DARK, GOLD), wears: 'coat', trim: TEAL },
  second: {
    look: look('flatTop', 'tired', TAN, GREY, { beard: 'moustache3' }),
    wears: 'coat',
    trim: PINK,
    holds: 'newspaper',
  },
  third: { look: look('bangs', 'cute', PALE, PLUM), wears: 'dress', trim: MINT, holds: 'umbrella' },
  girl: {
    look: look('buns', 'calm', BROWN, GOLD),
    wears: 'dress',
    trim: PAPER,
    holds: 'violin',
    isChild: true,
  },
  captain: { look: { ...LOOKS.captain, face: 'smile' }, wears: 'jersey', trim: NAVY, holds: 'honey' },
  duchess: { look: { ...LOOKS.duchess, face: 'awe', glasses: 'sunglasses' }, wears: 'dress', trim: PLUM },
  critic: {
    look: look('pomp', 'solemn', BROWN, NAVY, { beard: 'goatee2', glasses: 'glasses4' }),
    wears: 'coat',
    trim: PINK,
    holds: 'book',
  },
  dancer: { look: look('bun2', 'lovingGrin1', TAN, PINK), wears: 'dress', trim: PAPER, isChild: true },
  sailor: {
    look: look('noHair1', 'smile', DARK, NAVY, { beard: 'full3' }),
    wears: 'jersey',
    trim: PAPER,
    holds: 'spyglass',
  },
  steeplejack: {
    look: look('mohawk', 'cheeky', PALE, TEAL, { hairColour: RUST }),
    wears: 'jersey',
    trim: GOLD,
  },
  guard: {
    look: look('twists', 'driven', DARK, TEAL),
    wears: 'coat',
    trim: GOLD,
    holds: 'flag',
    isChild: true,
  },
  dreamer: { look: look('bangs2', 'awe', TAN, PINK), wears: 'jersey', trim: PAPER, isChild: true },
  mayor: {
    look: look('longAfro', 'smile', UMBER, PLUM, { glasses: 'glasses3' }),
    wears: 'coat',
    trim: GOLD,
    holds: 'flowers',
  },
};
