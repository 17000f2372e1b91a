import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import type { AliasLayer, AliasLook } from '~/bindings';
import { SIDE } from '../creator/place';
import { HAIR_MARK, dyeHair } from './hair';

/** Open Peeps draws the head this far right of the middle. The gear's places allow for it too. */
const OFF_CENTRE = 34;

export type Part = 'head' | 'face' | 'beard' | 'glasses';

function namesOf(option: keyof openPeeps.Options): string[] {
  return (openPeeps.schema.properties?.[option] as { default: string[] }).default;
}

export const PARTS: Record<Part, string[]> = {
  head: namesOf('head'),
  face: namesOf('face'),
  beard: namesOf('facialHair'),
  glasses: namesOf('accessories'),
};

export function drawFigure(look: AliasLook): string {
  const options = {
    head: [look.head],
    face: [look.face],
    facialHair: look.beard ? [look.beard] : [],
    accessories: look.glasses ? [look.glasses] : [],
    facialHairProbability: 100,
    accessoriesProbability: 100,
    maskProbability: 0,
    skinColor: [look.skinColour.slice(1)],
    headContrastColor: [HAIR_MARK.slice(1)],
    clothingColor: [look.clothesColour.slice(1)],
  } as openPeeps.Options;
  const svg = createAvatar(openPeeps, { ...options, clip: false, translateX: (-100 * OFF_CENTRE) / SIDE });
  return dyeHair(svg.toString(), look.hairColour);
}

export function figureLayer(look: AliasLook): AliasLayer {
  const place = { x: SIDE / 2, y: SIDE / 2, width: SIDE, height: SIDE, angle: 0, flipped: false };
  return { source: { type: 'figure', look }, place, svg: drawFigure(look) };
}
