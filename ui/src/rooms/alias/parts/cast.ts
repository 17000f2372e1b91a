import type { AliasGear, AliasLayer, AliasLook } from '~/bindings';
import type { t } from '~/messages';
import { figureLayer } from './figure';
import { COLOURS, type ColourName } from './palette';

/** A figure and the ids of its gear, from back to front. */
export interface Outfit {
  look: AliasLook;
  gear: string[];
}

function outfit(
  parts: Pick<AliasLook, 'head' | 'face'> & Partial<AliasLook>,
  [skin, hair, clothes]: [ColourName, ColourName, ColourName],
  gear: string[],
): Outfit {
  const colours = { skinColour: COLOURS[skin], hairColour: COLOURS[hair], clothesColour: COLOURS[clothes] };
  return { look: { beard: null, glasses: null, ...parts, ...colours }, gear };
}

/** The characters to start from. They wear only what a beginner has. */
// prettier-ignore
export const CAST: Record<keyof typeof t.alias.cast, Outfit> = {
  marten: outfit({ head: 'medium2', face: 'smile' }, ['honey', 'ginger', 'red'], ['stripes', 'domino', 'beanie']),
  fingers: outfit({ head: 'short1', face: 'suspicious', beard: 'moustache1' }, ['peach', 'brown', 'blue'], ['matchstick', 'fedora']),
  velvet: outfit({ head: 'longCurly', face: 'contempt', glasses: 'glasses4' }, ['chestnut', 'plum', 'gold'], []),
  baron: outfit({ head: 'grayShort', face: 'serious', beard: 'moustache3' }, ['porcelain', 'silver', 'plum'], ['monocle']),
  whisper: outfit({ head: 'hijab', face: 'smile' }, ['bronze', 'red', 'gold'], ['domino']),
  sparks: outfit({ head: 'mohawk', face: 'smileTeethGap' }, ['peach', 'pink', 'green'], ['plaster']),
  granny: outfit({ head: 'grayBun', face: 'driven', glasses: 'glasses5' }, ['porcelain', 'white', 'pink'], ['bandana']),
  ghost: outfit({ head: 'noHair1', face: 'fear' }, ['honey', 'black', 'blue'], ['stripes', 'balaclava']),
  professor: outfit({ head: 'short2', face: 'calm', beard: 'full2', glasses: 'eyepatch' }, ['cocoa', 'silver', 'red'], ['flat-cap']),
  dynamo: outfit({ head: 'afro', face: 'smileBig', glasses: 'sunglasses' }, ['cocoa', 'black', 'gold'], []),
  nobody: outfit({ head: 'pomp', face: 'blank' }, ['bronze', 'ginger', 'white'], ['scar', 'disguise']),
};

export function layersOf({ look, gear }: Outfit, catalogue: AliasGear[]): AliasLayer[] {
  const worn = gear.flatMap((id) => catalogue.find((piece) => piece.id === id)?.layer ?? []);
  return [figureLayer(look), ...worn];
}
