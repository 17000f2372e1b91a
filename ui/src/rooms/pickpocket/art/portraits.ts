// The marks' heads and shoulders, in a box of 240 by 250. Those who are in the story follow `jobs/cast.ts`.

import type { PickpocketMark } from '~/bindings';
import { looks } from './looks';
import { disc, line, type Shape } from './shapes';

export interface Portrait {
  skin: string;
  shade: string;
  brows: string;
  hasLashes?: boolean;
  shoulders: string;
  dress: Shape[];
  /** Behind the head. */
  hair: Shape[];
  head: string;
  /** On the head, under the features: a hat, a fringe or a beard. */
  hat: Shape[];
  /** Over the eyes and mouth, and turning with them. */
  features: Shape[];
  nose: string;
}

const BLACK = '#241f29';
const FELT = '#2c2a38';
const SHEEN = '#6c6a85';
const WHITE = '#fffaf0';
const GREY = '#e8e1e1';
const CREAM = '#ecdcbf';
const GINGER = '#b5582a';

const SHOULDERS = {
  broad: 'M-8 280q0-70 88-82h80q88 12 88 82z',
  usual: 'M6 280q0-62 78-78h72q78 16 78 78z',
  narrow: 'M36 280q4-60 56-78h56q52 18 56 78z',
  square: 'M8 280l6-66 74-14h64l74 14 6 66z',
};
const NOSES = {
  round: 'M119 130c18-6 27 20 7 22q-9 1-13-5',
  pointed: 'M121 122l19 23q-6 7-20 5',
  hooked: 'M120 118q30 8 26 38-10-8-28-5',
  long: 'M121 124l34 24q-14 8-36 3',
  snub: 'M122 136q16 2 10 12-6 4-13 1',
};

const shirt: Shape = ['M94 180h52v30l-26 50-26-50z', WHITE];
const tie = (colour: string): Shape => ['M114 212h12l6 50h-24z', colour, 4];
const bow = (colour: string): Shape => ['M120 216l-24-12v26zl24-12v26z', colour, 4];
const lapels = (colour: string): Shape => [
  'M88 194l-26 22 16 8-8 12 50 40zM152 194l26 22-16 8 8 12-50 40z',
  colour,
];
const temples = (colour: string): Shape => ['M72 84q-22 4-16 34h128q6-30-16-34z', colour];

export const portraits: Record<PickpocketMark, Portrait> = {
  banker: {
    skin: '#f2c29b',
    shade: '#dc9f78',
    brows: GREY,
    shoulders: SHOULDERS.broad,
    dress: [shirt, tie('var(--teal)'), lapels(looks.banker.thread)],
    hair: [temples(GREY)],
    head: 'M72 80h96c2 30 16 52 14 78-2 32-32 44-62 44s-60-12-62-44c-2-26 12-48 14-78z',
    hat: [
      ['M78 78L70 10q50-12 100 0l-8 68z', FELT],
      ['M76 56q44 9 88 0l-2 22H78z', 'var(--teal)', 4],
      line('M88 18l3 30M100 16l1 14', 5, SHEEN),
      ['M46 68q74 20 148 0 2 22-74 24T46 68z', FELT],
    ],
    features: [
      [
        'M123 149c-14-8-24 12-40 4-3-2-5-5-5-8-6 20 26 27 45 14 19 13 48 6 42-14 0 3-2 6-5 8-14 8-23-12-37-4z',
        GREY,
        3.5,
      ],
      [disc(141, 122, 19), '#ffffff30', 7],
      line(`${disc(141, 122, 19)}M159 130q16 40 2 78`, 3, 'var(--gold)'),
    ],
    nose: NOSES.round,
  },
  duchess: {
    skin: '#ffdbb4',
    shade: '#e6b88e',
    brows: CREAM,
    hasLashes: true,
    shoulders: SHOULDERS.usual,
    dress: [
      ['M98 180h44v30l-22 44-22-44z', '#e6b88e'],
      [
        'M90 196q-20-8-26 8-20-2-20 16-16 8-4 22-2 18 18 18 20 14 50 0-20-30-18-64zM150 196q20-8 26 8 20-2 20 16 16 8 4 22 2 18-18 18-20 14-50 0 20-30 18-64z',
        'var(--gold)',
      ],
      line('M70 218l-4 10M58 238l-2 9M82 236l2 10M170 218l4 10M182 238l2 9M158 236l-2 10'),
      line('M101 210h.1M109 218h.1M120 221h.1M131 218h.1M139 210h.1', 10, '#fff'),
    ],
    hair: [
      [disc(88, 36, 27), CREAM],
      line('M74 36q4-16 22-14'),
      ['M60 150C36 90 64 44 122 44s82 46 58 106z', CREAM],
    ],
    head: 'M72 80h96c8 46 4 78-10 98-10 14-24 20-36 20s-28-6-38-20c-16-22-20-52-12-98z',
    hat: [
      [
        'M130 72Q112 98 76 100l-2 48q-16 0-18-30c-4-44 22-70 66-70s66 28 62 70q-2 30-14 30l-2-48q-26-6-38-28z',
        CREAM,
      ],
      ['M98 54l2-22 14 12 12-22 10 22 16-10-2 24q-26-10-52-4z', '#d5dbe6', 4],
      ['M66 150l7 12-7 12-7-12zM174 150l7 12-7 12-7-12z', 'var(--teal)', 3],
    ],
    features: [[disc(148, 156, 2.5), BLACK, 0], line('M96 152q-4 8 0 16', 2)],
    nose: NOSES.pointed,
  },
  captain: {
    skin: '#edb98a',
    shade: '#d19765',
    brows: BLACK,
    shoulders: SHOULDERS.broad,
    dress: [
      line('M40 226l10 40M62 214l8 52M200 226l-10 40M178 214l-8 52', 4, looks.captain.thread),
      ['M78 186h84v40q-42 16-84 0z', 'var(--paper)'],
    ],
    hair: [temples(BLACK)],
    head: 'M68 78h104c6 40 6 70-4 94-8 18-28 26-48 26s-40-8-48-26c-10-24-10-54-4-94z',
    hat: [
      [
        'M65 124q8 28 30 26h52q22 2 28-26 12 34-2 54l2 14-14 2-6 16-14-4-20 14-20-14-14 4-6-16-14-2 2-14q-14-20-4-54z',
        '#3a3340',
      ],
      line('M82 172l4 12M100 194l3 8M142 194l-3 8', 3, SHEEN),
      ['M66 70C64 6 176 6 174 70z', 'var(--paper)'],
      line('M94 34l-6 26M120 28v28M146 34l6 26', 3, looks.captain.thread),
      ['M60 64q60-18 120 0v28q-60-16-120 0z', 'var(--paper)'],
      line('M74 64v20M89 61v20M104 59v20M136 59v20M151 61v20M166 64v20'),
      line('M120 60v18m-5-13h10m-13 7q8 12 16 0', 3, '#2f5783'),
    ],
    features: [
      ['M123 149q-28-4-36 18 24 2 36-7 12 9 34 7-8-22-34-18z', '#3a3340', 3.5],
      ['M138 174q14 16 32 8v-20h22v20q-2 16-22 13-22 2-35-17z', '#8a5a38', 3.5],
      line('M182 152q-9-9 0-16t1-16', 4, 'var(--paper)'),
    ],
    nose: NOSES.round,
  },
  inspector: {
    skin: '#ae5d29',
    shade: '#8f481d',
    brows: BLACK,
    shoulders: SHOULDERS.usual,
    dress: [
      shirt,
      tie(FELT),
      ['M88 200l-22-26-14 42 26 8-8 12 50 40zM152 200l22-26 14 42-26 8 8 12-50 40z', '#8a5a83'],
    ],
    hair: [['M22 116C14 60 150 34 206 56c30 16 12 52-26 62z', FELT]],
    head: 'M72 78h96l3 76-13 38q-36 20-72 0l-17-38z',
    hat: [
      ['M70 66C62 22 92 14 110 24c24-22 54-6 56 30z', FELT],
      ['M68 56q48-18 97-14l2 16-96 16z', '#8a5a83', 3],
      ['M24 106C30 62 150 40 206 56q14 12 6 24-70-12-140 16z', FELT],
      line('M44 86q60-34 150-24', 3, SHEEN),
    ],
    features: [
      [
        'M122 155c-14-6-22 12-36 4q-8-6-2-16c-16 12-2 34 38 19 40 15 54-7 38-19q6 10-2 16c-14 8-22-10-36-4z',
        BLACK,
        2,
      ],
    ],
    nose: NOSES.snub,
  },
  pawnbroker: {
    skin: '#e3bd94',
    shade: '#c79a6e',
    brows: '#b9b4ac',
    shoulders: 'M14 280C6 196 60 176 96 186h48c36-10 90 10 82 94z',
    dress: [
      lapels(looks.pawnbroker.thread),
      ['M132 210h28l6 56h-30z', '#6d8f5a'],
      ['M76 184h88q10 20-4 36-40 12-80 0-14-16-4-36z', '#6d8f5a'],
      line('M136 240h26m-26 12h28', 4, 'var(--paper)'),
    ],
    hair: [['M74 84L46 78l10 14-18 8 16 8-8 12h148l-8-12 16-8-18-8 10-14-28 6z', '#b9b4ac']],
    head: 'M70 96c-4-72 104-72 100 0 4 40-4 62-20 82-8 16-16 26-28 26s-22-10-32-26c-16-20-24-42-20-82z',
    hat: [
      line('M108 44q-4-16 6-22M122 42q2-14 14-16'),
      ['M70 70q50-14 100 0v12H70z', FELT, 4],
      ['M70 80q50-14 100 0l26 20q-70-18-144 0z', '#3f9c6b'],
    ],
    features: [
      line('M86 142q10 6 20 1M104 192h.1M116 197h.1M132 195h.1', 2.5),
      [disc(141, 122, 18), FELT, 4],
      [disc(146, 124, 13), FELT, 3, SHEEN],
      [disc(148, 125, 7), '#bfe3ea', 2],
    ],
    nose: NOSES.hooked,
  },
  waiter: {
    skin: '#c98d5e',
    shade: '#ab7044',
    brows: BLACK,
    shoulders: SHOULDERS.narrow,
    dress: [
      ['M92 180h56v34l-28 66-28-66z', WHITE],
      bow(FELT),
      line('M120 240h.1M120 254h.1', 6),
      ['M160 206l30 16 4 58h-36z', WHITE],
      line('M162 250l28 4', 4, '#7488ab'),
    ],
    hair: [],
    head: 'M74 90c-4-64 96-64 92 0 4 50-2 76-16 96-8 12-18 20-30 20s-22-8-30-20c-14-20-20-46-16-96z',
    hat: [
      ['M120 60Q106 88 78 88l-6 30C54 60 84 30 120 38c36-8 66 22 48 80l-6-30q-28 0-42-28z', BLACK],
      line('M120 40v18M82 68q8-16 24-18M158 68q-8-16-24-18', 3, SHEEN),
    ],
    features: [line('M118 158l-20 4M127 158l20 4', 4)],
    nose: 'M121 122q2 14 24 12-2 16-26 16',
  },
  notary: {
    skin: '#7a4a30',
    shade: '#623922',
    brows: GREY,
    shoulders: SHOULDERS.narrow,
    dress: [
      shirt,
      tie('#5d473a'),
      lapels(looks.notary.thread),
      ['M90 184l30 24-22 10zM150 184l-30 24 22 10z', WHITE, 4],
    ],
    hair: [['M62 120Q18 84 14 30q44 22 54 84z', WHITE, 4], line('M24 50l40 66', 2.5), temples(GREY)],
    head: 'M74 78h92l2 70-22 46q-24 18-50 0l-24-46z',
    hat: [
      ['M70 112h10q0 36 14 52-8 20-24 14-18-20 0-66zM170 112h-8q2 36-10 52 8 20 22 14 16-20-4-66z', GREY, 4],
      ['M74 76C66 6 174 6 166 76z', '#5d473a'],
      ['M74 64q46 8 92 0v14H74z', FELT, 4],
      line('M92 48q4-14 18-17', 5, '#8b6f5a'),
      ['M54 70q66 18 132 0 4 20-66 20T54 70z', '#5d473a'],
    ],
    features: [['M82 130h34q0 18-17 18t-17-18zM124 130h34q0 18-17 18t-17-18z', '#ffffff40', 3, '#d5dbe6']],
    nose: NOSES.long,
  },
  maestro: {
    skin: '#edb98a',
    shade: '#d19765',
    brows: BLACK,
    shoulders: SHOULDERS.square,
    dress: [
      ['M84 206L40 160l8 62zM156 206l44-46-8 62z', looks.maestro.thread],
      shirt,
      lapels('var(--red)'),
      bow(WHITE),
    ],
    hair: [temples(BLACK)],
    head: 'M72 78h96c6 44 2 74-12 96-10 16-22 26-34 26s-28-10-38-26c-14-22-18-52-12-96z',
    hat: [
      ['M68 126C48 84 54 46 84 34 104 4 170-2 196 24c16 22-2 46-22 54l-2 48-8-40q-44 6-84-4z', BLACK],
      line('M78 62q20-40 84-40M98 66q26-30 82-26M130 70q26-14 46-12', 3, SHEEN),
    ],
    features: [
      ['M106 188q16 6 32 0-2 16-16 24-14-8-16-24z', BLACK, 3],
      ['M122 155q-22-2-26 20 10-14 26-13 16-1 26 13-4-22-26-20z', BLACK, 3],
    ],
    nose: NOSES.hooked,
  },
  mate: {
    skin: '#f0b98f',
    shade: '#d8966a',
    brows: GINGER,
    shoulders: SHOULDERS.broad,
    dress: [
      ['M84 184h72v30l-36 56-36-56z', WHITE],
      line('M88 216h64M98 231h44M107 246h26', 7, '#27444b'),
      lapels(looks.mate.thread),
    ],
    hair: [['M62 76L28 142q92 24 184 0l-34-66z', looks.mate.thread], temples(GINGER)],
    head: 'M72 78h96l4 60 8 44q-4 24-60 24t-60-24l8-44z',
    hat: [
      line(disc(60, 152, 9), 4, '#d5dbe6'),
      line('M78 180h.1M88 192h.1M102 198h.1M142 198h.1M156 192h.1M166 180h.1', 3.5, GINGER),
      ['M70 74C68 10 172 10 170 74z', '#dcbc3c'],
      line('M120 28v36M96 34q-8 14-8 32M144 34q8 14 8 32', 2.5),
      ['M36 108Q52 58 120 58t84 50q-34-24-84-24t-84 24z', '#dcbc3c'],
    ],
    features: [
      line('M88 146h.1M97 151h.1M104 145h.1', 3.5, GINGER),
      ['M140 146l20-7 4 11-20 7z', 'var(--paper)', 2.5],
    ],
    nose: 'M118 126l10 6c16 6 12 22-2 22q-10 0-14-6',
  },
  baron: {
    skin: '#ffdbb4',
    shade: '#e6b88e',
    brows: BLACK,
    shoulders: SHOULDERS.square,
    dress: [
      ['M90 212L52 204l8-14-20-12 16-6-12-22 40 20zM150 212l38-8-8-14 20-12-16-6 12-22-40 20z', BLACK],
      shirt,
      ['M104 204h32l-6 14 8 14-18 24-18-24 8-14z', '#57384b', 4],
      lapels(looks.baron.thread),
      line('M120 226h.1', 7, '#d5dbe6'),
    ],
    hair: [],
    head: 'M72 70h96l3 72-14 40-35 22-38-22-15-40z',
    hat: [
      ['M68 122C56 84 58 52 80 44q44-22 104-4l-8 10 8 8-10 14-2 50-8-42q-20-6-42 4-18-10-42-4z', GREY],
      line('M86 60q34-16 72-10', 2.5),
    ],
    features: [
      line('M60 114l36 4 58-36', 4),
      ['M82 110q17-8 34 0 4 28-17 29t-17-29z', BLACK, 3],
      ['M122 153q-22-4-40 14 26 4 40-5 14 9 40 5-18-18-40-14z', BLACK, 3],
    ],
    nose: NOSES.pointed,
  },
};
