import type { PickpocketMark } from '~/bindings';
import type { clutter } from './clutter';

/** Everyone who is drawn. */
export type MarkName = PickpocketMark | 'pawnbroker' | 'waiter' | 'notary' | 'maestro' | 'mate' | 'baron';

/** A mark's coat, outside and in. */
export interface Look {
  coat: string;
  thread: string;
  /** Drawn in thread on a repeating tile of 60 by 60. */
  weave: string;
  /** The walls, which are always dark. */
  quilt: string;
  binding: string;
  /** The way, which is always pale. */
  satin: string;
  /** What comes first gets the best place. */
  carries: (keyof typeof clutter)[];
}

const weaves = {
  pinstripe: 'M15 0v60M45 0v60',
  fur: 'M6 4q0 14 8 20M16 2q0 10 6 16M26 6q0 8 3 12M36 34q-2 14-8 22M46 32q0 12-6 20M55 36q0 8-3 13M46 6l2 12M12 38l-2 12',
  cable: 'M4 0v60M56 0v60M16 0c0 30 28 30 28 60M44 0q0 14-8 22M24 38q-8 8-8 22',
  check: 'M10 0v60M20 0v60M0 10h60M0 20h60M45 0v60',
  tweed: 'M3 3l24 14M3 23l24 14M3 43l24 14M33 17L57 3M33 37l24-14M33 57l24-14',
  twill: 'M0 20L20 0M0 40L40 0M0 60L60 0M20 60l40-40M40 60l20-20',
  cord: 'M6 0v60M18 0v60M30 0v60M42 0v60M54 0v60',
  oilskin: 'M14 8q-7 12 0 13 7-1 0-13M46 34l-3 16',
  damask: 'M30 8l14 22-14 22-14-22zM30 26v8M0 0h5M55 0h5M0 60h5M55 60h5',
};

export const looks: Record<MarkName, Look> = {
  banker: {
    coat: '#3b3f58',
    thread: '#6a7194',
    weave: weaves.pinstripe,
    quilt: '#1f5552',
    binding: '#2f7570',
    satin: '#e9efe2',
    carries: [
      'newspaper',
      'spectacles',
      'letters',
      'cigar',
      'comb',
      'label',
      'pencil',
      'ticket',
      'humbug',
      'pin',
      'button',
    ],
  },
  duchess: {
    coat: '#b98d3e',
    thread: '#8a6426',
    weave: weaves.fur,
    quilt: '#392f5e',
    binding: '#574a86',
    satin: '#f3efdf',
    carries: [
      'fan',
      'handkerchief',
      'scent',
      'letters',
      'comb',
      'label',
      'hatpin',
      'humbug',
      'pin',
      'button',
    ],
  },
  captain: {
    coat: '#cdbf9f',
    thread: '#a39470',
    weave: weaves.cable,
    quilt: '#1d3a5c',
    binding: '#2f5783',
    satin: '#e4eef0',
    carries: ['flask', 'pipe', 'spyglass', 'rope', 'sardines', 'label', 'pencil', 'humbug', 'pin', 'button'],
  },
  inspector: {
    coat: '#573a5c',
    thread: '#6f4d73',
    weave: weaves.check,
    quilt: '#4b3f2a',
    binding: '#6b5a3a',
    satin: '#f1e9d2',
    carries: [
      'notebook',
      'magnifier',
      'pipe',
      'handkerchief',
      'newspaper',
      'label',
      'pencil',
      'ticket',
      'humbug',
      'pin',
      'button',
    ],
  },
  pawnbroker: {
    coat: '#80603c',
    thread: '#5a4128',
    weave: weaves.tweed,
    quilt: '#33492f',
    binding: '#4c6743',
    satin: '#f1ead0',
    carries: [
      'notebook',
      'spectacles',
      'handkerchief',
      'spoon',
      'comb',
      'label',
      'tag',
      'pencil',
      'humbug',
      'pin',
      'button',
    ],
  },
  waiter: {
    coat: '#2a2833',
    thread: '#454254',
    weave: weaves.twill,
    quilt: '#54301f',
    binding: '#7a5230',
    satin: '#f3eee0',
    carries: [
      'handkerchief',
      'notebook',
      'corkscrew',
      'spoon',
      'comb',
      'label',
      'pencil',
      'ticket',
      'humbug',
      'pin',
      'button',
    ],
  },
  notary: {
    coat: '#4d5f52',
    thread: '#6d8271',
    weave: weaves.pinstripe,
    quilt: '#3d2e28',
    binding: '#5d473a',
    satin: '#efe7cd',
    carries: [
      'letters',
      'notebook',
      'deed',
      'quill',
      'spectacles',
      'label',
      'pencil',
      'ticket',
      'pin',
      'button',
    ],
  },
  maestro: {
    coat: '#a12f2a',
    thread: '#7a211f',
    weave: weaves.cord,
    quilt: '#1f3340',
    binding: '#38586b',
    satin: '#f3edda',
    carries: [
      'score',
      'handkerchief',
      'fork',
      'comb',
      'baton',
      'label',
      'ticket',
      'humbug',
      'pencil',
      'pin',
      'button',
    ],
  },
  mate: {
    coat: '#c2a433',
    thread: '#9a7f20',
    weave: weaves.oilskin,
    quilt: '#27444b',
    binding: '#3c646c',
    satin: '#e3eee8',
    carries: ['sardines', 'cards', 'rope', 'flask', 'pipe', 'label', 'ticket', 'pencil', 'pin', 'button'],
  },
  baron: {
    coat: '#34446b',
    thread: '#4d6092',
    weave: weaves.damask,
    quilt: '#282637',
    binding: '#4c4a63',
    satin: '#eceee6',
    carries: [
      'cards',
      'letters',
      'flask',
      'handkerchief',
      'cigar',
      'label',
      'feather',
      'ticket',
      'pin',
      'button',
    ],
  },
};
