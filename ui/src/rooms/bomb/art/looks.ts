import type { BombColour, BombPattern } from '~/bindings';
import { beside, pathThrough, type Bead } from '../curve';

const [DARK, LIGHT] = ['var(--ink)', 'var(--paper-light)'];

/** Each colour, and the ink that shows best on it. */
export const paints: Record<BombColour, { coat: string; print: string }> = {
  red: { coat: '#e03a2e', print: LIGHT },
  orange: { coat: '#f58a1f', print: DARK },
  yellow: { coat: '#fbe04b', print: DARK },
  green: { coat: '#62cf55', print: DARK },
  blue: { coat: '#2f7ff0', print: LIGHT },
  purple: { coat: '#9550dc', print: LIGHT },
  pink: { coat: '#ff9ecb', print: DARK },
  white: { coat: '#fbf5e6', print: DARK },
};

/** A wire has two beads to its own thickness. */
export const BEADS_A_THICKNESS = 2;

interface Motif {
  /** It repeats after this many beads. */
  every: number;
  /** Lines through places given as a bead, and thicknesses to the side of it. */
  lines: [bead: number, aside: number][][];
  /** In thicknesses. */
  width: number;
  isRound?: boolean;
}

// prettier-ignore
export const motifs: Record<BombPattern, Motif> = {
  plain: { every: 1, lines: [], width: 0 },
  striped: { every: 2, lines: [[[0, -0.46], [2, 0.46]]], width: 0.24 },
  dotted: { every: 2, lines: [[[0, 0], [0, 0]]], width: 0.5, isRound: true },
  dashed: { every: 4, lines: [[[0, 0], [1, 0], [2, 0]]], width: 0.32 },
  lined: { every: 1, lines: [[[0, 0], [1, 0]]], width: 0.28, isRound: true },
  banded: { every: 5, lines: [[[0, 0], [1, 0], [2, 0]]], width: 1 },
  zigzag: { every: 2, lines: [[[0, -0.28], [1, 0.28], [2, -0.28]]], width: 0.19, isRound: true },
  chequered: { every: 2, lines: [[[0, -0.25], [1, -0.25]], [[1, 0.25], [2, 0.25]]], width: 0.5 },
};

/** The path that prints `pattern` along a wire. */
export function printed(beads: Bead[], pattern: BombPattern, thickness: number): string {
  const { every, lines } = motifs[pattern];
  let path = '';
  for (let start = 0; start < beads.length; start += every) {
    for (const line of lines) {
      const points = line.flatMap(([index, aside]) => {
        const bead = beads[start + index];
        return bead ? beside(bead, aside * thickness) : [];
      });
      path += pathThrough(points);
    }
  }
  return path;
}
