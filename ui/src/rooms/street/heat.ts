/** From falling fast to rising fast. Ink is legible on all of them. */
export const RAMP = [
  '#8088e6',
  '#589fdc',
  '#3fb8b0',
  '#9fd6c2',
  '#f1e6cf',
  '#f8dc72',
  '#eeb02a',
  '#f08638',
  '#f2604e',
] as const;

const STEPS_BETWEEN = 8;

const channels = (hex: string) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** The colour of a heat from -100 to 100. */
export function colourOf(heat: number): string {
  const place = Math.round(((heat + 100) / 200) * (RAMP.length - 1) * STEPS_BETWEEN) / STEPS_BETWEEN;
  const from = channels(RAMP[Math.floor(place)] ?? RAMP[0]);
  const to = channels(RAMP[Math.ceil(place)] ?? RAMP[0]);
  const mixed = from.map((value, index) => Math.round(value + ((to[index] ?? value) - value) * (place % 1)));
  return `rgb(${mixed.join(' ')})`;
}

/** Heat as up to three arrows, negative for down, so that colour is not the only sign. */
export function arrowsOf(heat: number): number {
  return Math.sign(heat) * [12, 40, 70].filter((least) => Math.abs(heat) >= least).length;
}
