import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import type { StoryMood, StoryRole } from '~/bindings';

export type Character = Exclude<StoryRole, 'you' | 'prize'>;

const LOOKS: Record<Character, openPeeps.Options> = {
  odile: { head: ['bun'], accessories: ['glasses'], skinColor: ['d08b5b'], clothingColor: ['6cc9bc'] },
  corvin: {
    head: ['grayShort'],
    facialHair: ['moustache4'],
    accessories: ['eyepatch'],
    skinColor: ['ffdbb4'],
    clothingColor: ['34446b'],
    headContrastColor: ['e8e1e1'],
  },
  plum: { head: ['hatHip'], facialHair: ['moustache1'], skinColor: ['ae5d29'], clothingColor: ['8a5a83'] },
  duchess: {
    head: ['grayBun'],
    skinColor: ['ffdbb4'],
    clothingColor: ['e8a921'],
    headContrastColor: ['ecdcbf'],
  },
  captain: { head: ['hatBeanie'], facialHair: ['full'], skinColor: ['edb98a'], clothingColor: ['f1e6cf'] },
  maestro: { head: ['pomp'], facialHair: ['goatee1'], skinColor: ['edb98a'], clothingColor: ['c8352b'] },
};

const FACES: Record<StoryMood, openPeeps.Options['face']> = {
  calm: ['explaining'],
  glad: ['smileBig'],
  sad: ['concerned'],
  sly: ['contempt'],
  angry: ['veryAngry'],
  shocked: ['awe'],
};

/** A character's portrait, as SVG. */
export function drawCharacter(character: Character, mood: StoryMood): string {
  const look = LOOKS[character];
  return createAvatar(openPeeps, {
    ...look,
    face: FACES[mood],
    facialHairProbability: look.facialHair ? 100 : 0,
    accessoriesProbability: look.accessories ? 100 : 0,
    maskProbability: 0,
  }).toString();
}
