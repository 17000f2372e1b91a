import type { BombMark, BombSuit } from '~/bindings';

/** A drawing in one ink, in a square of {@link GLYPH_SIDE} around the origin. */
export interface Glyph {
  solid: string;
  /** Drawn {@link GLYPH_STROKE} wide. */
  lines?: string;
}

export const GLYPH_SIDE = 48;
export const GLYPH_STROKE = 3.5;

const GLASS = 'M-14-19h28M-14 19h28M-11-19c0 12 8 13 8 19s-8 7-8 19M11-19c0 12-8 13-8 19s8 7 8 19';
const BAND = 'M-16 12h32v5h-32z';
const STEM = 'M0 4c0 9-3 13-7 16H7C3 17 0 13 0 4z';
const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const marks: Record<BombMark, Glyph> = {
  'key-left': { solid: 'M-21 0h5v11h-5zM-13 0h5v8h-5z', lines: `${disc(12, 0, 8)}M4 0h-23` },
  'key-right': { solid: 'M21 0h-5v11h5zM13 0H8v8h5z', lines: `${disc(-12, 0, 8)}M-4 0h23` },
  'sand-above': { solid: 'M-11-16h22C10-7 3-6 3 0h-6c0-6-7-7-8-16z', lines: GLASS },
  'sand-below': { solid: 'M-11 19h22C11 9 5 7 3 3h-6c-2 4-8 6-8 16z', lines: GLASS },
  'eye-open': { solid: disc(0, 0, 6.5), lines: 'M-20 0Q0-22 20 0 0 22-20 0z' },
  'eye-shut': { solid: '', lines: 'M-19-6Q0 14 19-6M-14-1l-5 7M-5 4l-2 9M5 4l2 9M14-1l5 7' },
  'crown-of-three': { solid: `M-16 9l-4-22L-8-2 0-18 8-2l12-11-4 22z${BAND}` },
  'crown-of-four': { solid: `M-16 9l-5-22 9 11 5-16L0-2l7-16 5 16 9-11-5 22z${BAND}` },
};

export const suits: Record<BombSuit, Glyph> = {
  spade: { solid: `M0-21C-7-10-18-6-18 4c0 10 13 12 18 3 5 9 18 7 18-3C18-6 7-10 0-21z${STEM}` },
  heart: { solid: 'M0 19C-7 9-19 2-19-8c0-12 16-14 19-2 3-12 19-10 19 2C19 2 7 9 0 19z' },
  diamond: { solid: 'M0-21Q-7-9-16 0-7 9 0 21 7 9 16 0 7-9 0-21z' },
  club: { solid: disc(0, -11, 9) + disc(-10, 4, 9) + disc(10, 4, 9) + disc(0, 0, 5) + STEM },
};
