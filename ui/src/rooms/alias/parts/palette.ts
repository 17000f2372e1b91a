import type { t } from '~/messages';

export type ColourName = keyof typeof t.alias.colours;

export const COLOURS: Record<ColourName, string> = {
  porcelain: '#ffe3c8',
  peach: '#f5c49c',
  honey: '#e2a671',
  bronze: '#c68450',
  chestnut: '#a5633a',
  cocoa: '#7d5039',
  black: '#15131a',
  brown: '#6b4226',
  ginger: '#d9662b',
  silver: '#b9bcc6',
  white: '#fbf5e6',
  red: '#c8352b',
  gold: '#e8a921',
  green: '#5c9e3f',
  teal: '#2a9d8f',
  blue: '#3f5ba8',
  plum: '#7a3f8f',
  pink: '#ee8fae',
};

export const DYES = {
  skinColour: ['porcelain', 'peach', 'honey', 'bronze', 'chestnut', 'cocoa'],
  hairColour: ['black', 'brown', 'ginger', 'gold', 'silver', 'white', 'red', 'teal', 'blue', 'plum', 'pink'],
  clothesColour: ['red', 'gold', 'green', 'teal', 'blue', 'plum', 'pink', 'brown', 'silver', 'white'],
} satisfies Record<string, ColourName[]>;

export const INKS: ColourName[] = ['black', 'white', 'brown', ...DYES.clothesColour.slice(0, 7)];
