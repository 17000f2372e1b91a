/** The comic's inks, for shaders and canvases, which cannot read the CSS variables. */
export const INKS = {
  ink: '#15131a',
  paper: '#f1e6cf',
  night: '#1f2a44',
  dusk: '#161d31',
  red: '#c8352b',
  gold: '#e8a921',
  teal: '#2a9d8f',
} as const;

export type Hex = `#${string}`;

export const hexToNumber = (hex: string) => Number.parseInt(hex.slice(1), 16);
export const numberToHex = (rgb: number): Hex => `#${(rgb & 0xffffff).toString(16).padStart(6, '0')}`;

/** Red, green and blue, each from 0 to 1. */
export function channels(hex: string): [number, number, number] {
  const rgb = hexToNumber(hex);
  return [(rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255];
}
