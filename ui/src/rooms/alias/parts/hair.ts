import { COLOURS } from './palette';

/** Each part by the place that Open Peeps gives it, with the width of the ink edge around its hair. */
const HAIRY_PARTS = [
  { transform: 'matrix(.99789 0 0 1 156 62)', edge: 11 },
  { transform: 'translate(279 400)', edge: 6 },
];
/** The hair colour to draw a figure with. No dye has it, so it tells which parts take a colour themselves. */
export const HAIR_MARK = '#010203';

/**
 * Open Peeps has a hair colour for 10 of its 48 heads. In the others, hair and outline are one black shape.
 * That shape is filled with the colour and stroked on its inside, so that thin lines stay black.
 */
export function dyeHair(svg: string, colour: string): string {
  const figure = new DOMParser().parseFromString(svg, 'image/svg+xml');
  let count = 0;
  for (const { transform, edge } of colour === COLOURS.black ? [] : HAIRY_PARTS) {
    const part = figure.querySelector(`g[transform="${transform}"]`);
    if (!part || part.querySelector(`[fill="${HAIR_MARK}"]`)) continue;
    for (const shape of part.querySelectorAll('path[fill="#000"], g[fill="#000"] > path')) {
      const clip = figure.createElementNS(shape.namespaceURI, 'clipPath');
      clip.id = `hair${count++}`;
      clip.append(shape.cloneNode());
      shape.before(clip);
      const paint = {
        fill: colour,
        stroke: '#000',
        'stroke-width': `${2 * edge}`,
        'stroke-linejoin': 'round',
      };
      for (const [name, value] of Object.entries(paint)) shape.setAttribute(name, value);
      shape.setAttribute('clip-path', `url(#${clip.id})`);
    }
  }
  return new XMLSerializer().serializeToString(figure).replaceAll(HAIR_MARK, colour);
}
