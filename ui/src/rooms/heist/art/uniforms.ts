import type { HeistSetting } from '~/bindings';

export interface Uniform {
  coat: string;
  trousers: string;
  /** Path data round the middle of the head, and its colour. */
  hat: string;
  felt: string;
  /** Whether the hat has a peak, which points the way he looks. */
  hasPeak: boolean;
}

const CAP = 'M-10-4-14-12Q0-20 14-12L10-4z';

export const UNIFORMS: Record<HeistSetting, Uniform> = {
  museum: { coat: '#4463c0', trousers: '#2d3f7c', hat: CAP, felt: '#4463c0', hasPeak: true },
  shop: {
    coat: '#b9843f',
    trousers: '#5d4630',
    hat: 'M-10.5-4C-14-19 14-19 10.5-4z',
    felt: '#7d5a33',
    hasPeak: true,
  },
  mansion: {
    coat: '#5b566b',
    trousers: '#9b97a8',
    hat: 'M-9-7C-11-22 11-22 9-7l6-1q0 4-5 4h-20q-5 0-5-4z',
    felt: '#3a3646',
    hasPeak: false,
  },
  opera: {
    coat: '#7d2140',
    trousers: '#3a3646',
    hat: 'M-9-5-10-19q10-3 20 0L9-5z',
    felt: '#7d2140',
    hasPeak: true,
  },
  ship: {
    coat: '#f4f6fa',
    trousers: '#2d3f7c',
    hat: 'M-10-4-14-12l6 1c1-7 15-7 16 0l6-1-4 8z',
    felt: '#f4f6fa',
    hasPeak: false,
  },
  vault: {
    coat: '#56688a',
    trousers: '#333d54',
    hat: 'M-13-3-11-7C-12-21 12-21 11-7l2 4q-13-3-26 0z',
    felt: '#8d97ab',
    hasPeak: false,
  },
};
