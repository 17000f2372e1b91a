import { LOOKS, type Character } from '~/shared/cast';

/** An alias is only a bust, so it wears a thief's working clothes. */
export type Wearer = Character | 'you' | 'rival' | 'guard' | 'passerBy';

export interface Outfit {
  cut: 'stripes' | 'smock' | 'tails' | 'trench' | 'gown' | 'jumper' | 'uniform';
  cloth: string;
  /** The colour of a scarf, a sash or a belt. */
  trim: string;
  legs: string;
  hands: string;
}

const [GLOVES, CHARCOAL] = ['#fffaf0', '#3b3848'];

const dress = (character: Character, cut: Outfit['cut'], trim: string, legs = CHARCOAL): Outfit => ({
  cut,
  cloth: LOOKS[character].clothesColour,
  trim,
  legs,
  hands: LOOKS[character].skinColour,
});

export const OUTFITS: Record<Wearer, Outfit> = {
  you: {
    cut: 'stripes',
    cloth: 'var(--paper)',
    trim: 'var(--red)',
    legs: 'var(--night-light)',
    hands: GLOVES,
  },
  rival: { cut: 'trench', cloth: '#c9a66b', trim: '#6f4a2f', legs: CHARCOAL, hands: GLOVES },
  guard: { cut: 'uniform', cloth: '#3d56a3', trim: 'var(--gold)', legs: 'var(--night)', hands: '#edb98a' },
  passerBy: { cut: 'trench', cloth: '#8892a8', trim: CHARCOAL, legs: CHARCOAL, hands: '#d08b5b' },
  odile: dress('odile', 'smock', 'var(--paper-light)', '#8a5a83'),
  corvin: { ...dress('corvin', 'tails', 'var(--red)'), hands: GLOVES },
  plum: dress('plum', 'trench', '#573a5c'),
  duchess: { ...dress('duchess', 'gown', '#6b4f7d'), hands: GLOVES },
  captain: dress('captain', 'jumper', '#2f5783', 'var(--night-light)'),
  maestro: dress('maestro', 'tails', 'var(--gold)'),
};
