import { COLOURS } from './palette';

/** The hair colour to draw a figure with. No dye has it, so it tells which parts take a colour by themselves. */
export const HAIR_MARK = '#010203';
/** Where Open Peeps places each part, and the ink edge that stays black around its hair. */
const HEAD = { at: 'matrix(.99789 0 0 1 156 62)', edge: 10 };
const BEARD = { at: 'translate(279 400)', edge: 6 };
/** The shadow under the jaw is as thick as hair, and must stay black. In the head's units. */
const JAW = 'M150 400 400 330 410 420 350 520H150z';

/**
 * Open Peeps has a hair colour for 10 of its 48 heads. In the others, hair and outline are one black shape.
 * That shape is filled with the colour and stroked on its inside, so that thin lines stay black.
 */
export function dyeHair(svg: string, hairColour: string): string {
  const parts = hairColour === COLOURS.black ? [] : [HEAD, BEARD];
  const marked = parts.reduce((whole, { at, edge }, index) => {
    const part = whole.split(`<g transform="${at}">`)[1]?.split('</g>')[0];
    if (!part || part.includes(HAIR_MARK)) return whole;
    const shadow = at === HEAD.at ? `<path d="${JAW}" fill="#000"/>` : '';
    const dyed = part.replace(
      /<path ([^>]*)fill="#000"\/>/,
      (_, shape: string) =>
        `<clipPath id="hair${index}"><path ${shape}/></clipPath><g clip-path="url(#hair${index})">` +
        `<path ${shape}fill="${hairColour}" stroke="#000" stroke-width="${2 * edge}" stroke-linejoin="round"/>` +
        `${shadow}</g>`,
    );
    return whole.replace(part, dyed);
  }, svg);
  return marked.replaceAll(HAIR_MARK, hairColour);
}
