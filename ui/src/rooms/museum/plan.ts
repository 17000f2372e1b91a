// What stands where in the museum, and which treasure's return brings it or clears it away.

import type { MuseumTreasure, Prize } from '~/bindings';
import type { t } from '~/messages';
import type { Box } from './art';
import type { VisitorId } from './visitors';

export const HALL = { width: 400, height: 360 };
export const ROOF = { width: 800, height: 170 };

/** A thing is there once `from` is back, and as long as `until` is not. */
export interface Span {
  from?: Prize;
  until?: Prize;
}

export interface Scenery extends Span {
  /** A file in `art`. */
  art: string;
}

export interface Visit extends Span {
  who: VisitorId;
  /** Where the feet are. */
  at: readonly [x: number, y: number];
  facesLeft?: boolean;
}

export interface HallPlan {
  id: keyof typeof t.museum.halls;
  /** From back to front. */
  scenery: Scenery[];
  visits: Visit[];
  /** What stands in front of the visitors. */
  foreground?: Scenery[];
  /** The place in the campaign of its first hook's job, and where each hook is. */
  hooks?: { first: number; boxes: Box[] };
  /** Likewise, by the plinths' numbers. */
  plinths?: { first: number; boxes: Box[] };
  /** It belongs to the new wing. */
  isInWing?: boolean;
}

const COLUMNS = [70, 200, 330];
const hookRow = (top: number, height: number) => COLUMNS.map((x): Box => [x - 60, top, 120, height]);
const SIX_HOOKS = [...hookRow(28, 96), ...hookRow(127, 96)];
const THREE_HOOKS = hookRow(34, 124);
const plinthRow = (top: number, columns: number[]) => columns.map((x): Box => [x - 56, top, 112, 155]);
const FIVE_PLINTHS = [...plinthRow(28, COLUMNS), ...plinthRow(196, [140, 260])];

const neglect = (until: Prize): Scenery[] => [
  { art: 'gloom', until },
  { art: 'cobwebs', until },
];

/** The wing opens, and the player's poster goes up, when this is back. */
export const TWELFTH: Prize = 'crown';

export const ROOFTOP: Scenery[] = [
  { art: 'roof' },
  { art: 'magpie', until: 'knight' },
  { art: 'smoke', from: 'teapot' },
  { art: 'flag', from: 'knight' },
  { art: 'vane', from: 'weathercock' },
  { art: 'fireworks', from: 'town-key' },
];

const HALLS: HallPlan[] = [
  {
    id: 'entrance',
    scenery: [
      { art: 'hall' },
      { art: 'stopped-clock', until: 'owl' },
      { art: 'clock', from: 'owl' },
      { art: 'leak', until: 'ring' },
      { art: 'flowers', from: 'ring' },
      { art: 'carpet', from: 'elephant' },
      { art: 'sconces', from: 'tin-crown' },
      { art: 'open-door', from: 'bell' },
      { art: 'bell-rope', from: 'bell' },
      { art: 'chandelier', from: 'painting' },
      { art: 'bunting', from: 'mask' },
      { art: 'poster-frame', from: TWELFTH },
      { art: 'confetti', from: 'town-key' },
      ...neglect('tin-crown'),
    ],
    visits: [
      { who: 'neighbour', at: [178, 300], facesLeft: true, from: 'bell' },
      { who: 'first', at: [240, 346], facesLeft: true, from: 'knight' },
      { who: 'second', at: [304, 342], facesLeft: true, from: 'knight' },
      { who: 'third', at: [368, 346], facesLeft: true, from: 'knight' },
    ],
    foreground: [{ art: 'rope', from: 'knight' }],
  },
  {
    id: 'gallery',
    hooks: { first: 0, boxes: SIX_HOOKS },
    scenery: [
      { art: 'gallery' },
      { art: 'lamps', from: 'tin-crown' },
      { art: 'palms', from: 'elephant' },
      { art: 'dust-sheet', until: 'ring' },
      { art: 'bench', from: 'ring' },
      { art: 'cat', from: 'cat' },
      ...neglect('tin-crown'),
    ],
    visits: [
      { who: 'king', at: [84, 356], from: 'tin-crown' },
      { who: 'baker', at: [306, 356], facesLeft: true, from: 'ring' },
      { who: 'boy', at: [366, 358], facesLeft: true, from: 'elephant' },
    ],
  },
  {
    id: 'longGallery',
    hooks: { first: 6, boxes: SIX_HOOKS },
    scenery: [
      { art: 'long-gallery' },
      { art: 'lamps', from: 'owl' },
      { art: 'palms', from: 'painting' },
      { art: 'dust-sheet', until: 'owl' },
      { art: 'music', from: 'violin' },
      ...neglect('owl'),
    ],
    visits: [
      { who: 'professor', at: [76, 356], from: 'owl' },
      { who: 'girl', at: [224, 354], facesLeft: true, from: 'violin' },
      { who: 'duchess', at: [318, 356], facesLeft: true, from: 'mask' },
    ],
  },
  {
    id: 'teaRoom',
    scenery: [
      { art: 'tea-room' },
      { art: 'shutter', until: 'teapot' },
      { art: 'tea', from: 'teapot' },
      { art: 'chess', from: 'knight' },
      { art: 'honey', from: 'painting' },
      { art: 'bunting', from: 'mask' },
      ...neglect('teapot'),
    ],
    visits: [
      { who: 'waitress', at: [204, 322], facesLeft: true, from: 'teapot' },
      { who: 'plum', at: [54, 354], from: 'teapot' },
      { who: 'captain', at: [356, 356], facesLeft: true, from: 'painting' },
    ],
  },
  {
    id: 'court',
    plinths: { first: 0, boxes: FIVE_PLINTHS },
    scenery: [{ art: 'court' }, ...neglect('ring')],
    visits: [{ who: 'painter', at: [38, 350], from: 'cat' }],
  },
  {
    id: 'garden',
    plinths: { first: FIVE_PLINTHS.length, boxes: FIVE_PLINTHS },
    scenery: [{ art: 'garden' }, { art: 'gloom', until: 'ring' }, { art: 'fairy-lights', from: 'mask' }],
    visits: [{ who: 'critic', at: [362, 350], facesLeft: true, from: TWELFTH }],
  },
  {
    id: 'wing',
    isInWing: true,
    hooks: { first: 12, boxes: THREE_HOOKS },
    scenery: [
      { art: 'wing' },
      { art: 'lamps', from: 'music-box' },
      { art: 'dust-sheet', from: TWELFTH, until: 'music-box' },
      { art: 'dance-floor', from: 'music-box' },
      { art: 'life-ring', from: 'bottle' },
      { art: 'ladder', from: 'weathercock' },
      { art: 'boarded', until: TWELFTH },
    ],
    visits: [
      { who: 'dancer', at: [96, 342], from: 'music-box' },
      { who: 'sailor', at: [330, 356], facesLeft: true, from: 'bottle' },
      { who: 'steeplejack', at: [226, 344], facesLeft: true, from: 'weathercock' },
    ],
  },
  {
    id: 'playroom',
    isInWing: true,
    hooks: { first: 15, boxes: THREE_HOOKS },
    scenery: [
      { art: 'playroom' },
      { art: 'lamps', from: 'train' },
      { art: 'railway', from: 'train' },
      { art: 'moon-show', from: 'lantern' },
      { art: 'confetti', from: 'town-key' },
      ...neglect('train'),
      { art: 'boarded', until: TWELFTH },
    ],
    visits: [
      { who: 'dreamer', at: [112, 312], from: 'lantern' },
      { who: 'guard', at: [44, 354], from: 'train' },
      { who: 'mayor', at: [350, 354], facesLeft: true, from: 'town-key' },
    ],
  },
];

/** The museum on one visit. */
export class Plan {
  constructor(readonly treasures: MuseumTreasure[]) {}

  /** A hall for jobs that the campaign lacks is left out. */
  get halls(): HallPlan[] {
    return HALLS.filter(({ hooks }) => (hooks?.first ?? 0) < this.treasures.length);
  }

  /** The last of the campaign to have come back. */
  get latest(): MuseumTreasure | undefined {
    return this.treasures.findLast(({ isNew }) => isNew) ?? this.treasures.findLast(({ isBack }) => isBack);
  }

  shows({ from, until }: Span): boolean {
    return (!from || !!this.#find(from)?.isBack) && !this.#find(until)?.isBack;
  }

  /** Whether it came or went since the last visit. */
  hasChanged(span: Span): boolean {
    return !!this.#find(this.shows(span) ? span.from : span.until)?.isNew;
  }

  hooksIn({ hooks, isInWing }: HallPlan): { treasure: MuseumTreasure; box: Box }[] {
    if (!hooks || (isInWing && !this.shows({ from: TWELFTH }))) return [];
    return hooks.boxes.flatMap((box, index) => {
      const treasure = this.treasures[hooks.first + index];
      return treasure ? [{ treasure, box }] : [];
    });
  }

  hasNews(hall: HallPlan): boolean {
    return (
      [...hall.scenery, ...hall.visits].some((span) => this.hasChanged(span)) ||
      this.hooksIn(hall).some(({ treasure }) => treasure.isNew)
    );
  }

  #find(prize?: Prize): MuseumTreasure | undefined {
    return this.treasures.find((treasure) => treasure.prize === prize);
  }
}
