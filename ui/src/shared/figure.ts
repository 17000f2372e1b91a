// Fills the templates that `drawing/src/parts/draw.rs` fills, so that a preview never waits for the backend.

import type { AliasLook } from '~/bindings';
import list from '../../../src-tauri/crates/drawing/art/1/parts.json';

export type Part = 'head' | 'face' | 'beard' | 'glasses';

export const PARTS: Record<Part, string[]> = list;
/** The hair colour that leaves black hair as it was drawn. */
export const UNDYED = list.undyed;

const files = import.meta.glob<string>('../../../src-tauri/crates/drawing/art/*/figure/**/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});
/** By their paths inside `figure`. A later version's file takes the place of an earlier one's. */
const TEMPLATES = new Map(Object.entries(files).map(([path, text]) => [path.split('/figure/')[1], text]));
const BODY = TEMPLATES.get('body.svg') ?? '';

/** A figure, as SVG. Hair that was drawn black stays so unless `isDyed`. A part that the art lacks is left out. */
export function drawFigure(look: AliasLook, isDyed = look.hairColour !== UNDYED): string {
  return fillIn(BODY, look, isDyed);
}

/** A figure without its body, in the same square. */
export function drawHead(look: AliasLook): string {
  return fillIn(BODY.replace(/<path .*?\/>/gs, ''), look, look.hairColour !== UNDYED);
}

function fillIn(template: string, look: AliasLook, isDyed: boolean): string {
  const values: Record<string, string> = {
    skin: look.skinColour,
    hair: look.hairColour,
    clothes: look.clothesColour,
    'if-dyed': isDyed ? 'inline' : 'none',
    'if-undyed': isDyed ? 'none' : 'inline',
  };
  const fill = (text = ''): string =>
    text.replace(
      /\{(.*?)\}/g,
      (_, slot: string) => values[slot] ?? fill(TEMPLATES.get(`${slot}/${look[slot as Part]}.svg`)),
    );
  return fill(template);
}
