// Whole figures: a head from the art of faces, on a body that is drawn here.

import type { AliasLook } from '~/bindings';
import { portraitUrl } from '~/kit/portrait';
import { UNDYED, drawHead } from '~/shared/figure';

const [INK, PAPER, GOLD, TEAL, WOOD] = ['#15131a', '#fbf5e6', '#e8a921', '#2a9d8f', '#b9773c'];

const shape = (path: string, fill = 'none') => `<path d="${path}" fill="${fill}"/>`;
/** A thick line with an ink edge. */
const limb = (path: string, colour: string, width: number) =>
  `<g fill="none"><path d="${path}" stroke-width="${width + 5}"/><path d="${path}" stroke="${colour}" stroke-width="${width}"/></g>`;

/** What a hand can hold, drawn around the hand. */
const PROPS = {
  balloon: shape('M0 0q8-30 2-62') + shape('M2-62c-24-12-18-42 0-42s24 30 0 42z', '#f4a6a0'),
  basket:
    shape('M-11 16q11-32 22 0') + limb('m-4 16 12-16', '#d9964f', 5) + shape('M-14 14h28l-4 18h-20z', WOOD),
  book: shape('m-14-18 14 4 14-4v20L0 6l-14-4z', PAPER) + shape('M0-14V6'),
  broom: limb('M-2-34 2 46', WOOD, 2) + shape('M-4 46H8l7 26h-26z', GOLD) + shape('M-2 60v12m8-12v12'),
  cane: limb('M-6 0q6-10 8 2l2 68', WOOD, 2),
  cup: shape('M6-15q10 0 0 7M-8-17H8Q8-4 0-4t-8-13zM-12-4h24', PAPER),
  flag: shape('M0 8v-48') + shape('M0-40h20l-5 8 5 8H0z', GOLD),
  flowers: shape('M0 10-10-16h20z', PAPER) + limb('M-7-20h.1M8-20h.1M0-28h.1', '#f4a6a0', 9),
  honey: shape('M-8-22H8l3 6v13h-22v-13z', GOLD) + shape('M-9-27H9v5H-9z', PAPER),
  newspaper: shape('m-12-26 26 3-3 30-26-3z', PAPER) + shape('m-7-18 15 2m-16 5 15 2'),
  palette:
    shape('M-14-6c0-18 32-18 30 0C14 6 4-2 0 4s-14 0-14-10z', PAPER) + limb('M-5-10h.1M7-10h.1', TEAL, 3),
  spyglass: limb('m-6 4 10-18', WOOD, 4) + limb('m4-14 6-11', GOLD, 7),
  umbrella: shape('M0-6v76') + shape('M-7 14H7L0 62z', TEAL),
  violin:
    limb('m-12-10 26-4', INK, 0) +
    shape('M-34-8q-2-12 9-12l5 3 5-3q10 0 10 9T-13-1l-6-2-4 4q-10 1-11-9z', '#d9783c') +
    shape('M-28-9 8-13M-30 14l22-46'),
};

export interface Person {
  look: Pick<AliasLook, 'head' | 'face' | 'skinColour' | 'clothesColour'> & Partial<AliasLook>;
  wears: 'coat' | 'dress' | 'jersey';
  /** The colour of a scarf, an apron or stripes. */
  trim: string;
  holds?: keyof typeof PROPS;
  isChild?: boolean;
}

function clothes({ wears, trim, look: { clothesColour, skinColour } }: Person): string {
  const legs =
    wears === 'dress'
      ? limb('M45 130v28m14-28v28', skinColour, 5)
      : limb('M44 116l-1 41m17-41 1 41', '#34446b', 10);
  const shoes = shape('M36 166v-8h11q7 2 7 8zm20 0v-8h11q8 2 8 8z', INK);
  const body = {
    coat:
      shape('M36 68q16-9 32 0l8 66H28z', clothesColour) +
      shape('M56 80v54m6-38h.1m0 12h.1M35 112h10') +
      shape('M37 63q15 8 30 0v9q-9 6-18 4l-1 22h-9l2-25-4-2z', trim),
    dress:
      shape('M37 68q15-9 30 0l-1 28q13 16 16 44-30 8-60 0 3-28 16-44z', clothesColour) +
      shape('M45 78h16l2 18q7 14 8 34-16 5-32 0 1-20 5-34zM38 96h28', trim),
    jersey:
      shape('M36 68q16-9 32 0l4 52H32z', clothesColour) +
      `<path d="M37 84h30m-31 12h32m-33 12h34" stroke="${trim}" stroke-width="5" stroke-linecap="butt"/>`,
  };
  return legs + shoes + body[wears];
}

const lookOf = ({ look }: Person): AliasLook => ({ beard: null, glasses: null, hairColour: UNDYED, ...look });

/** The address of a person's head alone. */
export const headUrl = (person: Person) => portraitUrl(drawHead(lookOf(person)));

/** The address of a whole person, 110 by 170. A child has the same head on a shorter body. */
export function personUrl(person: Person, facesLeft: boolean): string {
  const { look, holds, isChild } = person;
  const [wide, tall] = isChild ? [0.8, 0.62] : [1, 1];
  const fit = (x: number, y: number) => `${52 + (x - 52) * wide} ${166 - (166 - y) * tall}`;
  const hand = (x: number, y: number) => limb(`M${fit(x, y)}h.1`, look.skinColour, 7);
  const arm = (path: string) => limb(path, look.clothesColour, 8);
  return portraitUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 110 170" width="110" height="170">
      <g transform="${facesLeft ? 'matrix(-1 0 0 1 107 0)' : 'translate(3 0)'}">
      <ellipse cx="54" cy="165" rx="30" ry="5" fill="${INK}" opacity=".3"/>
      <g stroke="${INK}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <g transform="translate(${fit(0, 0)}) scale(${wide} ${tall})">
          ${arm(holds ? 'M65 74q4 20 17 20' : 'M65 74q12 14 12 34')}${clothes(person)}${arm('M37 74q-12 14-10 34')}
        </g>
        ${holds ? `<g transform="translate(${fit(85, 93)})">${PROPS[holds]}</g>${hand(85, 93)}` : hand(77, 112)}
        ${hand(27, 112)}
      </g>
      <g transform="translate(9 ${isChild ? 39 : 0})">
        ${drawHead(lookOf(person)).replace('<svg ', '<svg width="84" height="84" overflow="visible" ')}
      </g></g>
    </svg>`,
  );
}
