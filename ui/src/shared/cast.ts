import type { AliasLook, StoryMood, StoryRole } from '~/bindings';
import { UNDYED, drawFigure } from './figure';

export type Character = Exclude<StoryRole, 'you' | 'prize' | 'decoy'>;

type Look = Pick<AliasLook, 'head' | 'skinColour' | 'clothesColour'> & Partial<AliasLook>;

export const LOOKS: Record<Character, Look> = {
  odile: { head: 'bun', glasses: 'glasses', skinColour: '#d08b5b', clothesColour: '#6cc9bc' },
  corvin: {
    head: 'grayShort',
    beard: 'moustache4',
    glasses: 'eyepatch',
    skinColour: '#ffdbb4',
    clothesColour: '#34446b',
    hairColour: '#e8e1e1',
  },
  plum: { head: 'hatHip', beard: 'moustache1', skinColour: '#ae5d29', clothesColour: '#8a5a83' },
  duchess: { head: 'grayBun', skinColour: '#ffdbb4', clothesColour: '#e8a921', hairColour: '#ecdcbf' },
  captain: { head: 'hatBeanie', beard: 'full', skinColour: '#edb98a', clothesColour: '#f1e6cf' },
  maestro: { head: 'pomp', beard: 'goatee1', skinColour: '#edb98a', clothesColour: '#c8352b' },
};

export const FACES: Record<StoryMood, string> = {
  calm: 'explaining',
  glad: 'smileBig',
  sad: 'concerned',
  sly: 'contempt',
  angry: 'veryAngry',
  shocked: 'awe',
};

/** Those who have no lines. */
const EXTRAS = {
  guard: { head: 'noHair1', beard: 'moustache3', skinColour: '#edb98a', clothesColour: '#3d56a3' },
  passerBy: { head: 'short4', glasses: 'glasses2', skinColour: '#d08b5b', clothesColour: '#8892a8' },
} satisfies Record<string, Look>;

// Undyed, so that the Baron keeps a black moustache under his grey hair.
const draw = (look: Look, face: string) =>
  drawFigure({ beard: null, glasses: null, hairColour: UNDYED, ...look, face }, false);

/** A character's portrait, as SVG. */
export const drawCharacter = (character: Character, mood: StoryMood, isSpeaking = true) =>
  draw(LOOKS[character], mood === 'calm' && !isSpeaking ? 'calm' : FACES[mood]);

export const drawExtra = (extra: keyof typeof EXTRAS, isStartled: boolean) =>
  draw(EXTRAS[extra], isStartled ? FACES.shocked : 'tired');
